"""Web Push: a word when it is your move. `docs/friends.md` has the design."""
