"""An administrator invites moderators, and resets or disables their accounts."""

from collections.abc import Callable

from flask import abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from pbem.errors import UserError
from pbem.judge import accounts, links
from pbem.judge.context import Transaction
from pbem.judge.model import lookups
from pbem.store.people import Account
from pbem.web.context import judge
from pbem.web.panel import fields
from pbem.web.panel.access import account, administrators_only, blueprint, refused


@blueprint.get("/accounts")
@administrators_only
def list_accounts() -> str:
    return _page()


@blueprint.post("/accounts")
@administrators_only
def invite() -> ResponseReturnValue:
    name, address = fields.text("name"), fields.text("address")
    administrator = "administrator" in request.form
    return _do(
        lambda desk: accounts.add_account(desk, account().name, name, address, administrator)
    )


@blueprint.post("/accounts/<int:account_id>/reset")
@administrators_only
def reset_account(account_id: int) -> ResponseReturnValue:
    return _do(lambda desk: accounts.reset(desk, account().name, _other(desk, account_id)))


@blueprint.post("/accounts/<int:account_id>/disable")
@administrators_only
def disable_account(account_id: int) -> ResponseReturnValue:
    return _do(lambda desk: accounts.disable(desk, account().name, _other(desk, account_id)))


@blueprint.post("/accounts/<int:account_id>/role")
@administrators_only
def change_role(account_id: int) -> ResponseReturnValue:
    def change(desk: Transaction) -> None:
        administrator = fields.text("role") == "administrator"
        accounts.set_administrator(desk, account().name, _other(desk, account_id), administrator)

    return _do(change)


def _other(desk: Transaction, account_id: int) -> Account:
    found = lookups.by_id(desk, Account, account_id) or abort(404)
    if found.id == account().id:
        raise UserError("That is your own account. Another administrator can do that.")
    return found


def _do(change: Callable[[Transaction], str | None]) -> ResponseReturnValue:
    """An invitation that the change returns is shown this once, and stored nowhere."""
    try:
        with judge().desk() as desk:
            path = change(desk)
    except UserError as error:
        status = refused(error)
        return _page(), status
    if path is None:
        flash("The account is changed.", "good")
        return redirect(url_for(".list_accounts"))
    link = links.link(judge().config, path) or request.url_root.rstrip("/") + path
    return render_template(
        "panel/accounts/invitation.html", link=link, lasts=accounts.INVITATION_LASTS
    )


def _page() -> str:
    with judge().reading() as desk:
        return render_template("panel/accounts/index.html", accounts=accounts.all_accounts(desk))
