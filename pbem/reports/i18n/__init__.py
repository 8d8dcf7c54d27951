"""One language's words, and how facts choose their sentences."""
