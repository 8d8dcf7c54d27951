"""The mail channel: reading replies, composing letters, IMAP, SMTP and a local mailbox."""
