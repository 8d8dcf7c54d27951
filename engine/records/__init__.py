"""Game records: their format, and checking them against the seed."""
