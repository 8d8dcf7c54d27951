"""The parts of a letter. `compose` puts them in order."""
