"""Playing Kalah: the rules, the computer, and the games that visitors have saved."""
