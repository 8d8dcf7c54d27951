"""Sets of components: loaded, checked, and turned into plain rows."""
