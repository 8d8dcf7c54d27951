"""The grammar of exact orders."""
