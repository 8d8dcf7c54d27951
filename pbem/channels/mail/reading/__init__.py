"""A raw mail as the judge reads it."""

from pbem.channels.mail.reading.reader import read_headers, read_mail

__all__ = ["read_headers", "read_mail"]
