"""Python runs this as it starts, in every process that a test starts: see `tests.clock`."""

import os
import time

import time_machine

time_machine.travel(time.time() + float(os.environ["TESTS_CLOCK_AHEAD_BY"])).start()
