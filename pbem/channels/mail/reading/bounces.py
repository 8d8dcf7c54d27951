"""Delivery reports: whose address failed for good, and which mail it was."""

import email
import logging
import re
from collections.abc import Iterable, Iterator

from flufl.bounce import all_failures

from pbem.addresses import normal_address
from pbem.channels.mail.addresses import addresses_in
from pbem.channels.mail.reading.automatic import came_through_a_list, is_automatic, wants_no_answer
from pbem.channels.mail.reading.envelope import (
    key_in_address,
    key_in_message_id,
    key_in_reference,
)
from pbem.channels.mail.reading.mime import Part, slimmed

log = logging.getLogger(__name__)

_ENOUGH = 32_000  # bytes of a part: the report and the returned headers come first
_STATUS_TYPES = ("message/delivery-status", "message/global-delivery-status")
_DAEMON = re.compile(r"mailer[-_ ]?daemon|mail delivery (?:sub)?system", re.IGNORECASE)
_FAILED = re.compile(
    r"undeliver|unzustellbar|onbestelbaar|non remis|olevererbar|no se puede entregar"
    r"|returned mail|failure notice|delivery (?:status|fail|has failed|report|notification)"
    r"|mail system error|could not be delivered|non recapitabile",
    re.IGNORECASE,
)
_FOR_GOOD = re.compile(r"undeliver|fail|error|returned|unzustellbar|onbestelbaar|non remis", re.I)
_RETURNED_TO = re.compile(r"^To:(.{1,400}(?:\n[ \t].{1,400}){0,9})", re.MULTILINE)
_DELAY_SUBJECT = re.compile(r"(?:warning|delayed|verzöger)|[^:]*\b(?:delay|delayed)\b", re.I)
_DELAY_TEXT = re.compile(
    r"warning (?:message )?only|will (?:retry|keep trying|be retried|continue)"
    r"|(?:do not|don't) (?:need|have) to resend|not yet been delivered",
    re.IGNORECASE,
)
_NO_FAILURE = re.compile(
    r"^(?:action:[ \t]*(?:delay|deliver|relay|expand)|status:[ \t]*[24])", re.I | re.M
)
_RETURNED_ID = re.compile(r"message-id:\s{0,20}<([^<>\s]{1,400})>", re.I)
_IN_BRACKETS = re.compile(r"<(?:mailto:)?([^<>\s?]{1,400})[>?]")
_RETURNED_HEADER = re.compile(r"^[> \t]*(?:received|return-path|message-id|reply-to):", re.I | re.M)
# What only the judge's own provider says. A recipient's "sender blocked" is that one's trouble.
_SENDER_STOPPED = re.compile(
    r"(?<![\d.])5\.(?:1\.90|4\.5|7\.(?:23[23]|70[58]|750))(?!\.?\d)"
    r"|reached a limit for sending|support\.google\.com/mail/answer/22839\b"
    r"|sending (?:limit|quota) (?:exceeded|reached)|exceeded the max e?mails per hour"
    r"|bad outbound sender|weren['’]t recognized as a valid sender",
    re.IGNORECASE,
)
_FIELD = re.compile(r"^([\w-]{1,40}):[ \t]*(.*(?:\n[ \t].*)*)", re.MULTILINE)


def is_bounce(mail: Part) -> bool:
    if "delivery-status" in mail.parameter("report-type").lower():
        return True
    if _DAEMON.search(mail.header("from")) or "x-failed-recipients" in mail.headers:
        return True
    postmaster = "postmaster" in mail.header("from").lower()
    if _status_parts(mail) and (postmaster or is_automatic(mail) or came_through_a_list(mail)):
        return True
    return (postmaster or wants_no_answer(mail)) and _FAILED.search(mail.subject) is not None


def failed_addresses(mail: Part) -> tuple[str, ...]:
    """Empty for a notice of delay or success."""
    reports = [part.text(_ENOUGH) for part in _status_parts(mail)]
    found = _addresses(address for report in reports for address in _failed_in(report))
    if found or any(_NO_FAILURE.search(report) for report in reports):
        return found
    return _addresses(_failed_in_prose(mail))  # a report may be empty, or name a pipe


def _addresses(written: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(normal_address, written))))


def sender_stopped(mail: Part) -> str | None:
    """The code or words by which the provider says that it has stopped the judge's mail."""
    reports = [part.text(_ENOUGH) for part in _status_parts(mail)]
    if not any(map(_failed_in, reports)) and (
        any(map(_NO_FAILURE.search, reports)) or _tells_of_delay(mail)
    ):
        return None
    found = _SENDER_STOPPED.search(" ".join(" ".join([*reports, _explanation(mail)]).split()))
    return found[0] if found else None


def returned_keys(mail: Part, judge: str | None) -> tuple[str, ...]:
    """From Message-ID or, where the provider replaced that, from any other header."""
    for text in _texts(mail):
        keys = [key_in_message_id(one, judge) for one in _RETURNED_ID.findall(text)]
        for one in _IN_BRACKETS.findall(text.lower()):
            keys += [key_in_reference(one, judge), key_in_address(one, judge)]
        if key := next(filter(None, keys), None):
            return (key,)
    return ()


def _status_parts(mail: Part) -> list[Part]:
    return [part for part in mail.walk() if part.type in _STATUS_TYPES]


def _failed_in(report: str) -> list[str]:
    """RFC 3464. The action decides: a server that gives up at last may still cite a 4.x.x."""
    failed = []
    for block in re.split(r"\n[ \t]*\n", report):
        fields = {name.lower(): value.strip() for name, value in _FIELD.findall(block)}
        action = fields.get("action", "").lower()
        permanent = not action and fields.get("status", "").startswith("5")
        if permanent or action.startswith(("fail", "expired")):
            named = [fields.get(name, "") for name in ("original-recipient", "final-recipient")]
            failed += [value.rpartition(";")[2].strip().strip("<>") for value in named]
    return failed


def _failed_in_prose(mail: Part) -> list[str]:
    if _tells_of_delay(mail):
        return []
    named = mail.addresses("x-failed-recipients") or list(_addresses(_detected(mail)))
    return named or _returned_recipient(mail)


def _tells_of_delay(mail: Part) -> bool:
    return bool(_DELAY_SUBJECT.match(mail.subject) or _DELAY_TEXT.search(_explanation(mail)[:1500]))


def _explanation(mail: Part) -> str:
    """The server's own words, without the returned mail, which may quote a player."""
    first = next(part for part in mail.walk() if not part.children)
    return _RETURNED_HEADER.split(first.text(_ENOUGH), maxsplit=1)[0]


def _returned_recipient(mail: Part) -> list[str]:
    """For wording that nothing knows: each of the judge's mails has one recipient."""
    if not _FOR_GOOD.search(mail.subject):
        return []
    named = [to for text in _texts(mail) for to in _RETURNED_TO.findall(text)]
    return [address for address in addresses_in(named[0]) if address] if named else []


def _texts(mail: Part) -> Iterator[str]:
    for part in mail.walk():
        if not part.children and part.type.startswith(("text/", "message/")):
            yield part.text(_ENOUGH)


def _detected(mail: Part) -> list[str]:
    # Its patterns backtrack, so they get a short mail with short lines.
    excerpt = b"\n".join(line[:300] for line in slimmed(mail)[:_ENOUGH].splitlines())
    try:
        _, permanent = all_failures(email.message_from_bytes(excerpt))
    except Exception as error:  # its detectors raise all sorts on odd mail
        log.warning("a bounce could not be read: %s", type(error).__name__)
        return []
    return sorted(each.decode(errors="replace") for each in permanent)
