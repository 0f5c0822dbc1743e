"""Who is asking: the player of a request, their locks, their names and their rate limits."""
