"""A module for each way in: the review, hints, and the analysis board with its API."""
