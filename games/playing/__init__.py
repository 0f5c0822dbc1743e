"""Playing a stored game: the steps that change it, and the requests that ask for them."""
