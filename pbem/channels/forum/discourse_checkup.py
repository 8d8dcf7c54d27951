"""Whether the judge's account will run into one of Discourse's default limits."""

from collections.abc import Iterator, Mapping
from typing import Any

from pbem.channels.findings import Finding

Json = dict[str, Any]


def account_findings(user: Json, topics: Mapping[str, Json | None]) -> Iterator[Finding]:
    """`topics` are the bound threads, with None for one that cannot be read."""
    name, level = user["username"], user.get("trust_level", 0)
    for thread in (thread for thread, topic in topics.items() if topic is None):
        yield Finding("warning", f"thread {thread} does not exist, or {name} may not read it")
    if user.get("admin") or user.get("moderator"):
        yield Finding("ok", f"{name} is staff, so the limits on posts and messages do not apply")
        return
    if level < 1:
        yield Finding("FAILED", f"{name} has trust level 0, which is too low: raise it to 2")
    yield Finding(
        "warning",
        f"{name} is not staff. By default it may open 20 topics and send 20 messages a day, and"
        " reply only three times in a row in a topic of somebody else's: make it a moderator",
    )
    others = [key for key, topic in topics.items() if topic and topic["user_id"] != user["id"]]
    if others:
        yield Finding(
            "warning",
            f"{name} did not open these threads, so reports may be added to an older post or have"
            f" to wait: {', '.join(others)}. Bind them anew with `--thread new`",
        )
