"""Exact values and estimates: the search, its endgame tables and its opening book."""
