"""Serves the application with waitress, beside the thread that starts it."""

import threading
from collections.abc import Callable

from waitress.server import create_server

from pbem.errors import UserError
from pbem.judge import links
from pbem.judge.accounts import first_invitation
from pbem.judge.context import Judge
from pbem.judge.games.practice import ensure_practice
from pbem.web.app import MAX_REQUEST_BYTES, create_app


def start_server(judge: Judge, port: int, tell: Callable[[str], None]) -> Callable[[], None]:
    """Says where to go, and returns what closes the server."""
    web = judge.config.web
    try:
        server = create_server(
            create_app(judge),
            host=web.host,
            port=port,
            max_request_body_size=2 * MAX_REQUEST_BYTES,
            clear_untrusted_proxy_headers=not web.proxies,
        )
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise UserError(f"Cannot listen on {web.host}:{port}: {cause}. Try --port.") from None
    threading.Thread(target=server.run, daemon=True).start()
    tell(f"The panel is at http://{web.host}:{port}/admin")
    if judge.config.local_mailbox:
        with judge.desk() as desk:
            ensure_practice(desk)
        tell(f"Play a practice game at http://{web.host}:{port}/practice")
    with judge.database.exclusively("start"), judge.desk() as desk:
        invitation = first_invitation(desk)
    if invitation:
        link = links.link(judge.config, invitation) or f"http://{web.host}:{port}{invitation}"
        tell(f"Set the panel's password with this one-time link: {link}")

    def close() -> None:
        server.task_dispatcher.shutdown()

    return close
