import json
import subprocess
import sys
from dataclasses import replace

import pytest

from waterbug.play import gallery
from waterbug.tiles.design import Design, Piece
from waterbug.tiles.reader import read_design
from waterbug.tiles.starts import pattern_from

DESIGNS = "/api/tiles/designs"
ONE_SQUARE = Design("cover", "Square", pieces=(Piece("square", 0, 0, 0, False, "#123456"),))


def create(client, design=ONE_SQUARE):
    response = client.post(DESIGNS, json=design.to_json())
    assert response.status_code == 201
    return response.json()["id"]


def save(client, key, revision, name):
    design = replace(ONE_SQUARE, name=name).to_json()
    return client.put(f"{DESIGNS}/{key}?revision={revision}", json=design).json()


def names(client):
    return [entry["name"] for entry in client.get(DESIGNS).json()]


def test_a_design_is_kept_changed_and_removed(client):
    fish = pattern_from("fish")
    first, second = create(client), create(client, fish)
    assert read_design(client.get(f"{DESIGNS}/{second}").content) == fish
    assert save(client, first, 1, "'; drop table designs; --")["revision"] == 2
    assert names(client) == ["'; drop table designs; --", "Fish"]
    assert client.delete(f"{DESIGNS}/{first}").status_code == 204
    assert names(client) == ["Fish"]


def test_a_save_from_a_stale_window_becomes_a_copy(client):
    key = create(client)
    assert save(client, key, 1, "Left")["id"] == key
    assert save(client, key, 1, "Right")["id"] != key
    assert names(client) == ["Right", "Left"]


def test_a_save_that_is_sent_twice_makes_no_second_design(client, new_browser):
    def create_with_token(browser, design=ONE_SQUARE):
        return browser.post(f"{DESIGNS}?token=1-2", json=design.to_json()).json()

    first = create_with_token(client)
    assert create_with_token(client) == first
    assert save(client, first["id"], 1, "Left") == save(client, first["id"], 1, "Left")
    assert names(client) == ["Left"]
    create_with_token(client, replace(ONE_SQUARE, name="Another"))
    assert names(client) == ["Another", "Left"]
    assert create_with_token(new_browser())["id"] != first["id"]


def test_a_gallery_is_private(client, new_browser):
    key, stranger = create(client), new_browser()
    assert names(stranger) == []
    for path in (f"{DESIGNS}/{key}", f"{DESIGNS}/{key}/1.png", f"/tiles/designs/{key}"):
        assert stranger.get(path).status_code == 404
    save(stranger, key, 1, "Mine now")
    stranger.delete(f"{DESIGNS}/{key}")
    assert names(client) == ["Square"]


def test_a_full_gallery_takes_changes_but_nothing_new(client, monkeypatch):
    monkeypatch.setattr(gallery, "MOST_DESIGNS", 1)
    key = create(client)
    assert "gallery is full" in client.post(DESIGNS, json=ONE_SQUARE.to_json()).json()["detail"]
    assert save(client, key, 1, "Changed")["id"] == key


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"{", 400),
        (json.dumps(ONE_SQUARE.to_json() | {"version": 2}), 400),
        (b" " * 2_000_001, 413),
    ],
    ids=["damaged", "newer", "oversized"],
)
def test_a_bad_save_changes_nothing(client, body, status):
    key = create(client)
    assert client.put(f"{DESIGNS}/{key}?revision=1", content=body).status_code == status
    assert read_design(client.get(f"{DESIGNS}/{key}").content) == ONE_SQUARE


def test_a_name_stays_text_in_pages(client):
    key = create(client, replace(ONE_SQUARE, name='"></script><script>x()'))
    for path in ("/tiles", f"/tiles/designs/{key}"):
        assert "x()" in client.get(path).text
        assert "<script>" not in client.get(path).text


def test_coverage_is_reported(client):
    answer = client.post("/api/tiles/check", json=ONE_SQUARE.to_json()).json()
    assert answer["covered"] == pytest.approx(30 * 30 / (240 * 180))
    assert [len(gap["rings"]) for gap in answer["gaps"]] == [2]


def test_a_type_is_sent_with_its_pairings(client):
    sides = client.get("/api/tiles/types/41").json()["sides"]
    assert [(side["partner"], side["motion"]) for side in sides] == [
        (partner, "slide") for partner in (2, 3, 0, 1)
    ]


def test_a_refusal_in_a_worker_reaches_the_child(client):
    response = client.post("/api/tiles/export/pdf?style=templates", json=Design("cover").to_json())
    assert response.status_code == 400
    assert "nothing to cut out" in response.json()["detail"]


@pytest.mark.parametrize(
    "path",
    ["/tiles/make/19", "/tiles/make/²", "/tiles/cover?challenge=x", "/api/tiles/types/0"],
)
def test_an_unknown_start_is_refused(client, path):
    assert client.get(path).status_code == 400


def test_the_server_loads_no_compiled_geometry():
    code = "import sys, waterbug.web.routes.one_child; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "waterbug.tiles.export" in loaded.split()
    assert not {"shapely", "numpy", "reportlab", "PIL"} & set(loaded.split())
