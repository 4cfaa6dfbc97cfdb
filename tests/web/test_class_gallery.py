"""What the teacher's and the children's gallery pages say, and what can be taken back."""

import pytest

from tests.classroom.lesson import Lesson, ok
from waterbug.classroom import gallery
from waterbug.tiles.design import Design

DESIGNS = "/api/tiles/designs"


def design(name):
    return Design("cover", name).to_json()


@pytest.fixture
def lesson(new_browser):
    return Lesson(new_browser, 2)


def hand_in(lesson, name, approve=True):
    """The first child hands in a new design. Gives its id, and its copy's path."""
    child = lesson.pupils[1]
    key = ok(child.post(DESIGNS, json=design(name)))["id"]
    ok(lesson.do("POST /gallery", child, design=key))
    path = f"/gallery/{lesson.get('/gallery')[-1]['id']}"
    ok(lesson.do(f"POST {path}/approval", approved=approve))
    return key, path


def test_a_removed_design_is_shown_to_nobody_until_it_is_put_back_as_it_was(lesson):
    maker, other = lesson.pupils.values()
    _key, path = hand_in(lesson, "Roofs")
    hand_in(lesson, "Walls", approve=False)
    before, picture = lesson.get("/gallery"), lesson.do(f"GET {path}.png").content
    ok(lesson.do("PUT /projector", showing="gallery"))

    ok(lesson.do(f"DELETE {path}"))
    assert lesson.get("/gallery") == before[1:]
    assert lesson.do(f"GET {path}.png", other).status_code == 404
    assert lesson.do("GET /gallery.pdf").status_code == 404
    assert "Roofs" not in lesson.view("projector") + lesson.view("handing-in", other)
    assert "Your teacher took it out" in lesson.view("handing-in", maker)
    assert f"{path}/restore" in lesson.view("gallery")

    for _press in range(2):
        ok(lesson.do(f"POST {path}/restore"))
    assert lesson.get("/gallery") == before
    assert lesson.do(f"GET {path}.png", other).content == picture


@pytest.mark.parametrize(("limit", "value"), [("PUT_BACK_SECONDS", -1), ("MOST_TO_PUT_BACK", 1)])
def test_an_old_removal_is_for_good(lesson, monkeypatch, limit, value):
    paths = [hand_in(lesson, name)[1] for name in ("Roofs", "Walls")]
    for path in paths:
        ok(lesson.do(f"DELETE {path}"))
    monkeypatch.setattr(gallery, limit, value)
    assert "too late" in lesson.do(f"POST {paths[0]}/restore").json()["detail"]


def test_putting_back_makes_no_second_copy_and_passes_no_limit(lesson, monkeypatch):
    monkeypatch.setattr(gallery, "MOST_EACH", 1)
    key, path = hand_in(lesson, "Roofs")
    ok(lesson.do(f"DELETE {path}"))
    _key, second = hand_in(lesson, "Walls")
    assert lesson.do(f"POST {path}/restore").status_code == 429
    ok(lesson.do(f"DELETE {second}", lesson.pupils[1]))
    ok(lesson.do("POST /gallery", lesson.pupils[1], design=key))
    assert lesson.do(f"POST {path}/restore").status_code == 404
    assert [item["title"] for item in lesson.get("/gallery")] == ["Roofs"]


def test_a_design_that_differs_from_its_approved_copy_says_so(lesson):
    child = lesson.pupils[1]
    key, _path = hand_in(lesson, "Roofs")

    def page_after(revision, name):
        ok(child.put(f"{DESIGNS}/{key}?revision={revision}", json=design(name)))
        return lesson.view("handing-in", child)

    edited = page_after(1, "Towers")
    assert "Changed since you handed it in" in edited
    assert "It is in the class gallery!" not in edited
    undone = page_after(2, "Roofs")
    assert "It is in the class gallery!" in undone
    assert "Hand in again" not in undone


def test_handing_in_again_loses_an_approval_only_if_the_design_has_changed(lesson):
    child = lesson.pupils[1]
    key, _path = hand_in(lesson, "Roofs")
    ok(lesson.do("POST /gallery", child, design=key))
    assert [item["approved"] for item in lesson.get("/gallery")] == [True]
    ok(child.put(f"{DESIGNS}/{key}?revision=1", json=design("Towers")))
    ok(lesson.do("POST /gallery", child, design=key))
    assert [(it["title"], it["approved"]) for it in lesson.get("/gallery")] == [("Towers", False)]
