"""Finding, proving and rating puzzles. Only commands use it: a page never searches."""
