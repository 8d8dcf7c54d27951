"""Logging in and out, invitations, and a moderator's own account."""

from flask import flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from pbem.errors import UserError
from pbem.judge import accounts, logins
from pbem.judge.model import lookups
from pbem.store.people import Account
from pbem.web.context import judge
from pbem.web.panel import fields
from pbem.web.panel.access import account, begin_session, blueprint, refused


@blueprint.route("/login", methods=["GET", "POST"])
def log_in() -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("panel/accounts/login.html")
    try:
        found = _checked(fields.text("name"), "password")
    except UserError as error:
        status = refused(error)
        return render_template("panel/accounts/login.html"), status
    wanted = session.get("wanted")
    begin_session(found)
    return redirect(wanted or url_for(".dashboard"))


@blueprint.post("/logout")
def log_out() -> ResponseReturnValue:
    with judge().desk() as desk:
        accounts.log_out(lookups.locked_account(desk, account().id))
    session.clear()
    return redirect(url_for(".log_in"))


@blueprint.route("/welcome/<invitation>", methods=["GET", "POST"])
def welcome(invitation: str) -> ResponseReturnValue:
    with judge().reading() as desk:
        invited = accounts.invited(desk, invitation)
    status = 200 if invited else 404
    if invited and request.method == "POST":
        try:
            begin_session(_accept(invitation))
            return redirect(url_for(".dashboard"))
        except UserError as error:
            status = refused(error)
    return render_template("panel/accounts/welcome.html", invited=invited), status


@blueprint.get("/me")
def own_account() -> str:
    return render_template("panel/accounts/me.html")


@blueprint.post("/me/address")
def change_address() -> ResponseReturnValue:
    try:
        with judge().desk() as desk:
            own = lookups.locked_account(desk, account().id)
            accounts.set_address(own, fields.text("address"))
    except UserError as error:
        status = refused(error)
        return own_account(), status
    flash("Your address is changed.", "good")
    return redirect(url_for(".own_account"))


@blueprint.post("/me/password")
def change_password() -> ResponseReturnValue:
    try:
        _checked(account().name, "present")
        password_hash = _new_password()
    except UserError as error:
        status = refused(error)
        return own_account(), status
    with judge().desk() as desk:
        own = lookups.locked_account(desk, account().id)
        accounts.set_password(own, password_hash)
    begin_session(own)
    flash("Your password is changed, and you are logged out everywhere else.", "good")
    return redirect(url_for(".own_account"))


def _checked(name: str, field: str) -> Account:
    return logins.log_in(judge(), name, request.form.get(field, ""), request.remote_addr or "")


def _new_password() -> str:
    password = request.form.get("password", "")
    if password != request.form.get("again"):
        raise UserError("The two passwords differ.")
    return accounts.hashed(password)


def _accept(invitation: str) -> Account:
    password_hash = _new_password()
    with judge().database.exclusively("login"), judge().desk() as desk:
        invited = accounts.invited(desk, invitation)
        if invited is None:
            raise UserError("That link has just been used.")
        accounts.accept(desk, invited, fields.text("name"), fields.text("address"), password_hash)
    return invited
