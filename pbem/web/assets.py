"""Files that pages share with mail and pictures, and that therefore lie elsewhere."""

from flask import Blueprint, Response, send_file

from pbem.reports import pictures
from pbem.reports.markup import render

blueprint = Blueprint("assets", __name__, url_prefix="/assets")

_DAY = 86400


@blueprint.get("/pictures.ttf")
def font() -> Response:
    return send_file(pictures.FONT_FILE, mimetype="font/ttf", max_age=30 * _DAY)


@blueprint.get("/letter.css")
def letter_style() -> Response:
    return send_file(render.STYLESHEET, mimetype="text/css")
