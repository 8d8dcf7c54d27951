"""A judge for playing Power Grid by email and on forums."""
