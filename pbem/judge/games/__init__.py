"""Creating games, seating players, and playing on."""
