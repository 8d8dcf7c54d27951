"""The content of an opaque S/MIME signature (RFC 5652). The signature itself is not checked."""

from pbem.channels.mail.reading.limits import Unreadable

_SIGNED_DATA = bytes.fromhex("06092a864886f70d010702")
_DATA = bytes.fromhex("06092a864886f70d010701")
_OCTETS, _WRAPPERS = 0x04, (0xA0, 0x24)


def signed_content(der: bytes) -> bytes:
    if _SIGNED_DATA not in der[:32]:
        raise Unreadable("mail-encrypted")
    position = der.find(_DATA, 0, 300)
    if position < 0:
        raise Unreadable("mail-broken")
    position += len(_DATA)
    pieces: list[bytes] = []
    while position + 2 <= len(der):
        tag, length = der[position], der[position + 1]
        if tag != _OCTETS and (pieces or tag not in _WRAPPERS):
            break
        position += 2
        if length & 0x80:
            size = length & 0x7F
            length = int.from_bytes(der[position : position + size])
            position += size
        if tag == _OCTETS:
            pieces.append(der[position : position + length])
            position += length
    return b"".join(pieces)
