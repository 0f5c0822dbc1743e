"""The board at `/`, and the pages on which a visitor chooses how to play."""
