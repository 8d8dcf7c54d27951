"""A thread's id, from its address as a moderator pastes it."""

import re
from urllib.parse import urlsplit

from pbem.config.forums import ForumSettings, opens_threads
from pbem.messages import unopened_thread

WHOLE_CHANNEL, NEW = "channel", "new"
MAX_LENGTH = 500

_ADDRESSES = {
    "discourse": (r"/t/(?:[^/?#]*[^\d/?#][^/?#]*/)?(\d+)(?:[/?#.]|$)", "/t/our-game/123"),
    "phpbb": (r"/viewtopic\.php\?(?:[^#]*&)?t=(\d+)(?:[&#]|$)", "/viewtopic.php?t=123"),
    "mybb": (
        r"/(?:showthread\.php\?(?:[^#]*&)?tid=|thread-)(\d+)(?:[-.&#]|$)",
        "/showthread.php?tid=123",
    ),
    "machina": (r"/topic/[^/]*-(\d+)(?:[/?#]|$)", "/forum/games-1/topic/our-game-123/"),
    "bgg": (r"/thread/(\d+)(?:[/?#]|$)", "/thread/123/our-game"),
}


def thread_id(settings: ForumSettings, pasted: str) -> str:
    """Raises `ValueError`, in words for the moderator."""
    pasted = pasted.strip().strip("<>\"'").replace("&amp;", "&")
    if len(pasted) > MAX_LENGTH:
        raise ValueError(f"a thread's address has at most {MAX_LENGTH} characters")
    if settings.kind == "manual":
        if not pasted:
            raise ValueError("give the thread's address, or a name for it")
        return " ".join(pasted.split())
    if settings.kind == "discord" or settings.kind == "slack":
        return _chat_thread(settings.kind, pasted)
    if pasted.lower() == NEW:
        if not opens_threads(settings):
            raise ValueError("a new thread needs Discourse, and `category` in the forum's config")
        return unopened_thread()
    if number := re.fullmatch(r"#?0*([1-9][0-9]{0,17})", pasted):
        return number[1]
    pattern, example = _ADDRESSES[settings.kind]
    found = re.search(pattern, pasted, re.ASCII)
    if not found:
        raise ValueError(
            f"{pasted!r} names no thread: give its number, or its address (not that of a single "
            f"post), such as {settings.url}{example}"
        )
    host = _host(pasted)
    if host and host != _host(settings.url) and not (settings.kind == "bgg" and host in _GEEKS):
        raise ValueError(f"that thread is on {host}, but this forum is {settings.url}")
    return str(int(found[1]))


_GEEKS = ("boardgamegeek.com", "rpggeek.com", "videogamegeek.com")  # they share their threads


def _host(address: str) -> str:
    if "://" not in address and not address.startswith("/"):
        address = "//" + address
    return (urlsplit(address).hostname or "").removeprefix("www.")


def _chat_thread(kind: str, pasted: str) -> str:
    if pasted.lower() in ("", WHOLE_CHANNEL):
        return WHOLE_CHANNEL
    link = r"(?:https://(?:\w+\.)?discord(?:app)?\.com/channels/\d+/)?([0-9]{15,20})(?:/\d*)?"
    if kind == "discord" and (found := re.fullmatch(link, pasted)):
        return found[1]
    also = ", or the link of a thread in it" if kind == "discord" else ""
    raise ValueError(f"a webhook posts to its own channel: give {WHOLE_CHANNEL!r}{also}")
