"""What a teacher's page is told of an activity, and what it says."""

import html
import re
import time


def seen(driver, ready=lambda it: getattr(it, "answers", True)):
    """The activity's observation, once its slow work is done."""
    classroom, deadline = driver.loaded, time.monotonic() + 90
    while not ready(found := driver.run(classroom.state.activity.observe, classroom)):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def words(driver, view):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", driver.view(view))).split())


def visits(observation):
    return {visit.number: visit.why for visit in observation.visits}
