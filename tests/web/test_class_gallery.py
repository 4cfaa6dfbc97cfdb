"""What the teacher's and the children's gallery pages say, and what can be taken back."""

import pytest

from tests.classroom.driver import ClassDriver, ok
from waterbug.classroom import shelf
from waterbug.store import hand_ins
from waterbug.tiles.design import Design

DESIGNS = "/api/tiles/designs"


def design(name):
    return Design("cover", name).to_json()


@pytest.fixture
def driver(new_browser):
    return ClassDriver(new_browser, 2)


def hand_in(driver, name, approve=True):
    """The first child hands in a new design. Gives its id, and its copy's path."""
    child = driver.pupils[1]
    key = ok(child.post(DESIGNS, json=design(name)))["id"]
    ok(driver.do("POST /gallery", child, design=key))
    path = f"/gallery/{driver.get('/gallery')[-1]['id']}"
    ok(driver.do(f"POST {path}/approval", approved=approve))
    return key, path


def test_a_removed_design_is_shown_to_nobody_until_it_is_put_back_as_it_was(driver):
    maker, other = driver.pupils.values()
    _key, path = hand_in(driver, "Roofs")
    hand_in(driver, "Walls", approve=False)
    before, picture = driver.get("/gallery"), driver.do(f"GET {path}.png").content
    ok(driver.do("PUT /projector", showing="gallery"))

    ok(driver.do(f"DELETE {path}"))
    assert driver.get("/gallery") == before[1:]
    assert driver.do(f"GET {path}.png", other).status_code == 404
    assert driver.do("GET /gallery.pdf").status_code == 404
    assert "Roofs" not in driver.view("projector") + driver.view("handing-in", other)
    assert "Your teacher took it out" in driver.view("handing-in", maker)
    assert f"{path}/restore" in driver.view("gallery")

    for _press in range(2):
        ok(driver.do(f"POST {path}/restore"))
    assert driver.get("/gallery") == before
    assert driver.do(f"GET {path}.png", other).content == picture


@pytest.mark.parametrize(("limit", "value"), [("PUT_BACK_SECONDS", -1), ("MOST_TO_PUT_BACK", 1)])
def test_an_old_removal_is_for_good(driver, monkeypatch, limit, value):
    monkeypatch.setattr(shelf, limit, value)
    paths = [hand_in(driver, name)[1] for name in ("Roofs", "Walls")]
    for path in paths:
        ok(driver.do(f"DELETE {path}"))
    assert "too late" in driver.do(f"POST {paths[0]}/restore").json()["detail"]
    driver.run(driver.services.classes.new_day)
    with driver.services.database.read() as connection:
        assert "Roofs" not in [
            item.title for item in hand_ins.DESIGNS.of_class(driver.code, connection)
        ]


def test_putting_back_makes_no_second_copy_and_passes_no_limit(driver, monkeypatch):
    monkeypatch.setattr(shelf, "MOST_EACH", 1)
    key, path = hand_in(driver, "Roofs")
    ok(driver.do(f"DELETE {path}"))
    _key, second = hand_in(driver, "Walls")
    assert driver.do(f"POST {path}/restore").status_code == 429
    ok(driver.do(f"DELETE {second}", driver.pupils[1]))
    ok(driver.do("POST /gallery", driver.pupils[1], design=key))
    assert driver.do(f"POST {path}/restore").status_code == 404
    assert [item["title"] for item in driver.get("/gallery")] == ["Roofs"]


def test_a_design_that_differs_from_its_approved_copy_says_so(driver):
    child = driver.pupils[1]
    key, _path = hand_in(driver, "Roofs")

    def page_after(revision, name):
        ok(child.put(f"{DESIGNS}/{key}?revision={revision}", json=design(name)))
        return driver.view("handing-in", child)

    edited = page_after(1, "Towers")
    assert "Changed since you handed it in" in edited
    assert "It is in the class gallery!" not in edited
    undone = page_after(2, "Roofs")
    assert "It is in the class gallery!" in undone
    assert "Hand in again" not in undone


def test_handing_in_again_loses_an_approval_only_if_the_design_has_changed(driver):
    child = driver.pupils[1]
    key, _path = hand_in(driver, "Roofs")
    ok(driver.do("POST /gallery", child, design=key))
    assert [item["approved"] for item in driver.get("/gallery")] == [True]
    ok(child.put(f"{DESIGNS}/{key}?revision=1", json=design("Towers")))
    ok(driver.do("POST /gallery", child, design=key))
    assert [(it["title"], it["approved"]) for it in driver.get("/gallery")] == [("Towers", False)]
