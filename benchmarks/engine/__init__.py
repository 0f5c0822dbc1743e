"""The rules, the opponents and the solver, measured without a server."""
