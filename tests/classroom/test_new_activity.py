"""A new activity is one module and its templates. Nothing else need know of it."""

import importlib
import sys
from pathlib import Path

import jinja2
import pytest

from tests.classroom.driver import ClassDriver, ok
from waterbug.classroom import activities
from waterbug.classroom.activity import KINDS
from waterbug.web import context
from waterbug.web.classes import game_offers
from waterbug.web.routes import class_activities

TOY = Path(__file__).parents[1] / "toy" / "activity"


def start_afresh():
    """As a new process would."""
    KINDS.pop("guess", None)
    sys.modules.pop(f"{activities.__name__}.guess", None)
    activities._import_modules.cache_clear()
    importlib.reload(class_activities)
    game_offers._offer.cache_clear()


@pytest.fixture
def toy():
    """As if its files had been put in the source's folders. Gives a way to take them out."""
    patch = pytest.MonkeyPatch()
    loaders = [context._templates.loader, jinja2.FileSystemLoader(TOY / "templates")]
    patch.setattr(context._templates, "loader", jinja2.ChoiceLoader(loaders))
    patch.setattr(activities, "__path__", [*activities.__path__, str(TOY / "modules")])
    start_afresh()

    def take_out():
        patch.undo()
        start_afresh()

    yield take_out
    take_out()


def test_it_is_offered_started_played_stored_and_shown(toy, storage):
    with storage.server() as server:
        driver = ClassDriver(server.new_browser, 2)
        form = driver.teacher.get(f"/teach/{driver.code}").text
        for offered in ("Guess the length", 'data-route="/guess"', 'data-field="unit"'):
            assert offered in form
        assert driver.do("POST /guess/guesses", driver.pupils[1], length=1).status_code == 409
        assert "unit" in driver.do("POST /guess", game="nim").json()["detail"]
        assert driver.do("POST /guess", driver.pupils[1], game="nim", unit="x").status_code == 403

        assert ok(driver.do("POST /guess", game="nim", unit="moves"))["activity"] == "guess"
        assert "How long, Year 5?" in driver.pupils[1].get(driver.me(1)["place"]).text
        for number, length in ((1, 9), (2, 5)):
            ok(driver.do("POST /guess/guesses", driver.pupils[number], length=length))
        server.restart()
        assert "Guessing: Nim" in driver.view("lesson")
        assert "Number 2 says 5" in driver.view("lesson")
        assert "At most 9 moves" in driver.view("projector")

        toy()
        server.restart()
        assert (driver.get()["activity"], driver.me(2)["number"]) == ("none", 2)
