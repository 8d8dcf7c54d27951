"""What a mail's headers say: who wrote it, to whom, and in answer to what."""

import re

import authres

from pbem.addresses import normal_address
from pbem.channels.mail.addresses import addresses_in, domain_of, is_variant
from pbem.channels.mail.keys import is_reply_key
from pbem.channels.mail.reading.mime import Part

_RECIPIENT_HEADERS = (
    *("to", "cc", "bcc", "resent-to", "delivered-to", "x-original-to", "envelope-to"),
    *("x-envelope-to", "x-delivered-to", "x-forwarded-to", "original-recipient"),
)
_MESSAGE_ID = re.compile(r"<([!-;=?-~]{1,400})>")


def sender_of(mail: Part) -> str:
    """Empty if there are several, or if the header can be read in more than one way."""
    written = ",".join(mail.headers.get("from", []))
    found = set(addresses_in(written)) if len(written) <= 1000 else set()
    return (found.pop() or "") if len(found) == 1 else ""


def recipients_of(mail: Part) -> list[str]:
    return [address for name in _RECIPIENT_HEADERS for address in mail.addresses(name)]


def is_addressed(mail: Part, judge: str | None) -> bool:
    if judge is None:
        return True
    return any(is_variant(address, judge) for address in recipients_of(mail))


def message_ids(header: str) -> list[str]:
    """Without their brackets, which some senders leave out anyway."""
    found = _MESSAGE_ID.findall(header)
    return found or _MESSAGE_ID.findall(f"<{header}>")


def key_in_message_id(message_id: str, judge: str | None) -> str | None:
    key, _, domain = message_id.lower().partition("@")
    return key if is_reply_key(key) and (judge is None or domain == domain_of(judge)) else None


def reply_keys(mail: Part, judge: str | None) -> tuple[str, ...]:
    """The key of the mail replied to goes first: an address book may keep an old plus address."""
    parents = message_ids(mail.header("in-reply-to"))[:1]
    parents = parents or message_ids(mail.header("references"))[-1:]
    keys = [key_in_message_id(parent, judge) for parent in parents]
    for address in recipients_of(mail):
        base, _, tag = address.rpartition("@")[0].rpartition("+")
        if base and is_reply_key(tag) and (judge is None or base == judge.rpartition("@")[0]):
            keys.append(tag)
    return tuple(dict.fromkeys(filter(None, keys)))[:10]


def passed_dmarc(mail: Part, sender: str, authserv_id: str | None) -> bool:
    """Only the topmost verdict counts: the sender may have written any below it."""
    header = mail.header("authentication-results")
    if not (sender and authserv_id and header):
        return False
    try:
        report = authres.AuthenticationResultsHeader.parse_value(header.rstrip("; "))
    except (authres.AuthResError, RecursionError):
        return False
    verdicts = [each for each in report.results if getattr(each, "method", "").lower() == "dmarc"]
    if report.authserv_id.lower() != authserv_id.lower() or len(verdicts) != 1:
        return False
    domains = [
        domain_of(normal_address(f"x@{domain_of(each.value or '')}") or "")
        for each in verdicts[0].properties
        if (each.type.lower(), each.name.lower()) == ("header", "from")
    ]
    if verdicts[0].result.lower() != "pass" or len(domains) != 1:
        return False
    # For mail from a subdomain, some servers name the domain whose policy they applied.
    own = domain_of(sender)
    return own == domains[0] or ("." in domains[0] and own.endswith(f".{domains[0]}"))
