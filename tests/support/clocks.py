from games.playing import clocks


def pass_time(time_machine, seconds):
    """Play the timekeeper's part meanwhile."""
    for step in [2] * (seconds // 2) + [seconds % 2]:
        time_machine.shift(step)
        clocks.check_all()
