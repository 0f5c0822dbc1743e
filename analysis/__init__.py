"""Hints, game review and the analysis board, all on the exact solver."""
