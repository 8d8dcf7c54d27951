"""A response that the browser saves as a file."""

from flask import Response
from werkzeug.utils import secure_filename


def download(data: bytes, mimetype: str, name: str) -> Response:
    stem, _, suffix = name.rpartition(".")
    disposition = f'attachment; filename="{secure_filename(stem) or "game"}.{suffix}"'
    return Response(data, mimetype=mimetype, headers={"Content-Disposition": disposition})
