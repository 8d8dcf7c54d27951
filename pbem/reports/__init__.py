"""Everything that players read. `letters` has the entry points."""
