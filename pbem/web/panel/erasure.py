"""An administrator erases a person. The address travels by POST, so that no log holds it."""

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from pbem.addresses import normal_address
from pbem.errors import UserError
from pbem.judge import erasure
from pbem.judge.model.people import find_person, seats_of
from pbem.web.context import judge
from pbem.web.panel import fields
from pbem.web.panel.access import account, administrators_only, blueprint, refused


@blueprint.route("/erase", methods=["GET", "POST"])
@administrators_only
def erase() -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("panel/accounts/erase.html")
    try:
        address = normal_address(fields.text("address"))
        if address is None:
            raise UserError("That is not a mail address.")
        if "sure" not in request.form:
            return _ask(address)
        with judge().desk() as desk:
            erasure.forget(desk, address, account().name)
    except UserError as error:
        status = refused(error)
        return render_template("panel/accounts/erase.html"), status
    judge().database.rewrite()
    flash("Erased. The mailbox and any backups still hold what they held.", "good")
    return redirect(url_for(".erase"))


def _ask(address: str) -> str:
    with judge().reading() as desk:
        person = find_person(desk, address)
        seats = seats_of(desk, person.id, live=False) if person else []
        return render_template(
            "panel/accounts/erase.html", address=address, person=person, seats=seats
        )
