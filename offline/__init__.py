"""Play with no connection: what a browser keeps for it, and the games that come back."""
