"""How much one request, or one command, may ask for."""

SIMULATED_MOVES = 100_000
FORMULA_MOVES = 10**18
HOLES = 100_000
FILLED = 50_000
"""Its mirror comes within the simulated moves, so every later move has a formula."""
COMMAND_MOVES = 100_000_000
