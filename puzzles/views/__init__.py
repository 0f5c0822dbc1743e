"""The lesson and the tips, and the puzzles."""
