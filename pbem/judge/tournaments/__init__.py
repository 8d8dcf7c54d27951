"""The use cases of a tournament. Its rules are in `pbem.tournaments`."""
