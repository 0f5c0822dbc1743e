"""Groups: a family, a class or a club that compares first tries, and holds tournaments."""
