"""Mancala Solitaire: a laboratory for a one-row game that hides the golden ratio."""
