import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from mancala_site.queueing import in_order


def test_calls_never_overlap_while_there_is_patience():
    inside = threading.Lock()

    def work(number):
        assert inside.acquire(blocking=False)
        time.sleep(0.002)
        inside.release()
        return number

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(in_order(work, patience=60), range(40))) == list(range(40))


def test_a_slow_call_does_not_stop_those_after_it():
    began, may_end = threading.Event(), threading.Event()

    def slow():
        began.set()
        return may_end.wait(60)

    run = in_order(lambda job: job())
    with ThreadPoolExecutor(1) as pool:
        search = pool.submit(run, slow)
        began.wait(60)
        run(may_end.set)
        assert search.result()


def test_a_call_that_fails_lets_the_next_one_in():
    divide = in_order(lambda number: 12 // number, patience=600)
    with pytest.raises(ZeroDivisionError):
        divide(0)
    done = threading.Event()
    threading.Thread(target=lambda: divide(4) and done.set(), daemon=True).start()
    assert done.wait(30)
