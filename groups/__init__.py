"""Groups: a family, a class or a club that compares its first tries."""
