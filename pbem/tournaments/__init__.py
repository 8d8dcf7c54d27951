"""Tournament rules: entrants, seating, scoring and ratings. No storage, clock or channel."""
