"""A day's board, its results, and the review of a game on it."""
