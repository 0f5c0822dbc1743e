"""The part of the search that numba compiles.

Importing a module of this package compiles it, or loads it from the cache. So the rest of
`games.ai` imports them only when a search is wanted, and `manage.py migrate` never waits.

Nothing here checks an index: only rows packed from a `Position` may come in.
"""
