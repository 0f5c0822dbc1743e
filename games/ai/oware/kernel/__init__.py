"""The part that numba compiles. What `games.ai.kernel` says of itself holds here too."""
