"""The computer for Oware, whose positions recur, so that the solver cannot follow it."""
