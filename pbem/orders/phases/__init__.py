"""A sheet's lines for each phase, played against the position."""
