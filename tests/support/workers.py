"""A search worker's part, played in the test's own process and transaction."""

from django_tasks_db.models import DBTaskResult


def run_next():
    """Run the most urgent task, and return its subject."""
    if not (queued := DBTaskResult.objects.ready().first()):
        return None
    [subject] = queued.args_kwargs["args"]
    task = queued.task
    queued.delete()
    task.call(subject)
    return subject


def run_all():
    return list(iter(run_next, None))


def work_through(person, review):
    """Ask for a review as its page does, until it is whole."""
    while person.post(f"{review}work/").text.strip():
        run_all()
