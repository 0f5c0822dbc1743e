"""The opponents: the nine of the ladder, and the one of the Daily Board."""
