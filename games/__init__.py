"""Playing: the player, the game, the one step that applies a sowing, and the board on the page."""
