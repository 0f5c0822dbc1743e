"""The first lesson, the tips, and the boards in How to play. Their state is all in the address."""
