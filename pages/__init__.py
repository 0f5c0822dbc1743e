"""How to play, and the FAQ."""
