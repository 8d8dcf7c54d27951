"""The map: where things go on it, and how it is drawn."""
