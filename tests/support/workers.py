"""A search worker's part, played in the test's own process and transaction."""

from games.searches.worker import Worker


def run_all():
    """Work until nothing is wanted, and return the task that each slice went to."""
    return list(iter(Worker().work_a_slice, None))


def work_through(person, review):
    """Ask for a review as its page does, until it is whole."""
    while person.post(f"{review}work/").text.strip():
        run_all()
