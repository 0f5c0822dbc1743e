"""From a first lesson to puzzles with proven answers. `docs/puzzles.md` describes both."""
