"""Whose fault an SMTP refusal seems to be. A 5xx about the judge's own account is no bounce.

Once the recipient is named, no wording proves an outage: that is at most `MaybeDown`.
"""

import re
from typing import Literal

from pbem.messages import ChannelDown, MaybeDown, TryLater, Undeliverable

Stage = Literal["MAIL", "RCPT", "DATA"]

_STATUS = re.compile(r"\b[45]\.(\d{1,3}\.\d{1,3})\b")
_ADDRESS = re.compile(r"\S+@\S+")
_QUOTA = re.compile(
    r"quota|(?:rate|sending|send|relay|message|mail|daily|hourly|recipient)[ -]?limit"
    r"|limit (?:exceeded|reached)|too many (?:messages|e?mails|recipients)|throttl|unusual rate"
    r"|sending rate|per (?:hour|day)|too much mail",
    re.IGNORECASE,
)
_ACCOUNT = re.compile(
    r"\bauth|log ?in\b|logged in|credentials|starttls|relay(?:ing)? (?:access |is )?(?:denied|not)"
    r"|(?:unable|permitted|allowed) to relay|sender (?:address )?(?:rejected|refused|verify|denied"
    r"|is not|not)|send ?as|not owned|client host|outbound ?spam|bad outbound|not verified"
    r"|(?:your|sender'?s?) (?:account|ip|domain)|account (?:is |has been )?(?:suspended|blocked)",
    re.IGNORECASE,
)
# RFC 3463: subject and detail, without the class.
_RECIPIENT = ("1.1", "1.2", "1.3", "1.6", "1.10", "2.1")
_SENDER = ("1.7", "1.8", "1.90", "2.252", "7.8", "7.9", "7.57", "7.60", "7.139", "7.705", "7.708")
_DESPITE_THE_STATUS = re.compile(r"sender|relay limit", re.IGNORECASE)
_FULL_MAILBOX = re.compile(r"mailbox (?:is )?full|over ?quota|out of storage", re.IGNORECASE)
_QUOTA_PAUSE = 900  # seconds; servers do not say when a quota ends


def refusal(stage: Stage, code: int, text: str) -> ChannelDown | TryLater | Undeliverable:
    cause = f"the SMTP server answered {stage} with {code} {text}"
    status = found[1] if (found := _STATUS.search(text)) else ""
    words = _ADDRESS.sub("", text[:1000])
    down = ChannelDown if stage == "MAIL" else MaybeDown
    if code == 421 or code < 400:
        return down(cause)
    if status in ("3.4", "2.3"):  # this mail is too large
        return TryLater(cause)
    if stage != "MAIL" and status in _RECIPIENT and not _DESPITE_THE_STATUS.search(words):
        return Undeliverable(cause) if code >= 500 else TryLater(cause)
    if stage == "RCPT" and (status == "2.2" or _FULL_MAILBOX.search(words)):
        return TryLater(cause)
    if status == "4.5" or _QUOTA.search(words):
        return down(f"{cause}: see [smtp] hourly_cap and daily_cap", _QUOTA_PAUSE)
    if (
        stage == "MAIL"
        or code in (530, 534, 535, 538)
        or status in _SENDER
        or _ACCOUNT.search(words)
    ):
        return down(f"{cause}: check that [smtp] user may send as [judge] address")
    # After DATA it is the content that was refused, which is not the recipient's doing.
    return Undeliverable(cause) if code >= 500 and stage == "RCPT" else TryLater(cause)
