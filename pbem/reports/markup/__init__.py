"""A letter as a neutral document, and as text, HTML or a forum's markup."""
