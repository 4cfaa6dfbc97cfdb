"""The tasks of each lesson's script."""

import pytest

from waterbug.lessons.topics import every_topic

every_lesson = pytest.mark.parametrize("topic", every_topic(), ids=lambda it: it.about.name)
GUESS, TEST = 2, 3


def in_class(script):
    return [task for step in script.steps for task in step]


def every_task(script):
    return [*in_class(script), script.easier, script.harder]


def starts(task):
    return [task.match, *task.later] if task.match else []
