"""The visitor's own page: their games, the restore code, export and deletion."""
