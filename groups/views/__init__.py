"""A group and its settings, the ways in, a tournament, and a seat in one."""
