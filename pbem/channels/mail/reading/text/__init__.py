"""A body as lines, each marked as the sender's own, a quote, a signature or in doubt."""
