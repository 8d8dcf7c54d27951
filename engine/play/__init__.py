"""The rules in motion. Each function checks a move in full before it changes the state."""
