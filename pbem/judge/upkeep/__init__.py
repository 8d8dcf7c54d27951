"""Keeping the judge running: health, faults and restores."""
