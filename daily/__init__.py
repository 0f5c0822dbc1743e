"""The Daily Board: one mirrored board a day, whose first try counts."""
