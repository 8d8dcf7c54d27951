"""Messages in and notices out: the inbox, the outbox, and who is told what."""
