"""Planning over a view, so that nobody outside the engine repeats a rule."""
