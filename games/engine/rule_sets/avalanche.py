from collections.abc import Sequence

from .no_capture import NoCapture


class Avalanche(NoCapture):
    """A last seed in a pit with seeds, on either side, lifts them all and sows on.

    Such a relay always ends, as one of every 13 seeds that are dropped falls into the store.
    """

    has_relays = True
    first_turn_can_decide = True

    def lifts_again(self, counts: Sequence[int], last: int) -> bool:
        return counts[last] > 1
