"""How a search gives up."""


class OutOfNodesError(Exception):
    """The budget ran out before the answer was proven."""
