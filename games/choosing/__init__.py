"""Choosing a game: its rules, seeds and start, the ladder of opponents, and their forms."""
