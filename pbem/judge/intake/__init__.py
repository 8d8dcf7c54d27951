"""Decides whose a message is and whether it counts, and then does what it says."""
