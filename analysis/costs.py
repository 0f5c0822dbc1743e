"""The one unit for what a move cost: seeds that its player's store lacks at the end."""


def seeds_lost(fall_in_lead: int) -> int:
    """A seed that ends in the other store takes two off the lead. An estimate is rounded up."""
    return (fall_in_lead + 1) // 2
