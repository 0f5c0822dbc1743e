"""The parts of `benchmarks.races`. They need Django set up, on a database that may be emptied."""
