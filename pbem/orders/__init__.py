"""Orders: text becomes a sheet, and sheets become moves or questions."""
