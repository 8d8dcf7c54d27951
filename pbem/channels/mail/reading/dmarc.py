"""Whether the judge's own mail server vouches for a mail's From domain (RFC 8601)."""

import re
from collections.abc import Iterable
from typing import Any

import authres

from pbem.addresses import normal_address
from pbem.channels.mail.addresses import domain_of
from pbem.channels.mail.reading.mime import Part

# These write several headers, above the Received header of the hop from outside, and always a
# DMARC verdict among them. Elsewhere a second header may be the sender's.
_SEVERAL_HEADERS = (".icloud.com", ".messagingengine.com")
_TRACE = re.compile(rb"^(?:authentication-results|(received))[ \t]*:", re.I | re.M)
_BARE_IPV6 = re.compile(r"(?<=\bsmtp\.remote-ip=)[0-9a-f:]+", re.I)  # Fastmail's; not in the RFC


def server_named(header: str) -> str:
    """Empty if the header begins with a result, as Microsoft's does."""
    found = re.match(r"\s*([\w.-]+)(?:\s+\d+)?\s*[;(]", header)
    return found[1].lower() if found else ""


def is_named(server: str, authserv_id: str) -> bool:
    """`*.example.org` stands for every host of that domain."""
    wanted = authserv_id.lower()
    return server.endswith(wanted[1:]) if wanted.startswith("*.") else server == wanted


def passed_dmarc(mail: Part, sender: str, authserv_id: str | None) -> bool:
    if not (sender and authserv_id):
        return False
    verdicts = _verdicts(_servers_own(mail), authserv_id)
    if len(verdicts) != 1:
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


def _servers_own(mail: Part) -> list[str]:
    """The sender may have written any header below these."""
    headers = mail.headers.get("authentication-results", [])
    if headers and server_named(headers[0]).endswith(_SEVERAL_HEADERS):
        above = 0
        for received in _TRACE.findall(mail.raw, mail.start, mail.body_start):
            if received and above:
                return headers[:above]
            above += not received
    return headers[:1]


def _verdicts(headers: Iterable[str], authserv_id: str) -> list[Any]:
    verdicts = []
    for header in headers:
        value = _BARE_IPV6.sub("0", header).rstrip("; ")
        try:
            report = authres.AuthenticationResultsHeader.parse_value(value)
        except (authres.AuthResError, RecursionError):
            return []
        if not is_named(report.authserv_id.lower(), authserv_id):
            return []
        verdicts += [one for one in report.results if getattr(one, "method", "").lower() == "dmarc"]
    return verdicts
