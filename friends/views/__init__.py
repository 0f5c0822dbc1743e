"""The Friends page, a match, what goes on beside its board, and removing someone."""
