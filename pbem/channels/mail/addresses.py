"""Finding addresses in headers, and their plus parts."""

import re

from pbem.addresses import normal_address

_TOKEN = re.compile(r'\\.|["()<>,;:]|\s+|[^\\"()<>,;:\s]+|\\', re.DOTALL)


def domain_of(address: str) -> str:
    return address.rpartition("@")[2]


def with_tag(address: str, tag: str) -> str:
    local, _, domain = address.rpartition("@")
    return f"{local}+{tag}@{domain}"


def is_variant(address: str, base: str) -> bool:
    """Whether `address` is `base`, with or without a plus part."""
    local, _, domain = base.rpartition("@")
    return address == base or (address.startswith(f"{local}+") and domain_of(address) == domain)


def addresses_in(header: str) -> list[str | None]:
    """Every address outside quoted names and comments, with None for each broken one.

    `email.utils.getaddresses` recurses on comments, and differs between Python's patch releases.
    """
    words = [""]
    comments, quoted, angled, broken = 0, False, False, False
    for token in _TOKEN.findall(header):
        if quoted or (token == '"' and not comments):
            quoted ^= token == '"'
            words[-1] += token
        elif token == "(" or comments:
            comments += {"(": 1, ")": -1}.get(token, 0)
        elif token in "<>,;:)" or token.isspace():
            broken |= token == ")" or token == ("<" if angled else ">")
            angled ^= token in "<>"
            words.append("")
        else:
            words[-1] += token
    found = [normal_address(word) for word in words if "@" in word.rpartition('"')[2]]
    return [*found, None] if broken or quoted or comments or angled else found
