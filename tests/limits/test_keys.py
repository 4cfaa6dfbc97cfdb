"""A key for each teacher, made and withdrawn while servers run, and its share of the limits."""

import pytest
import sqlalchemy as sa

from tests.classroom.driver import TWO_MOVES, ok
from waterbug.core.errors import WaterbugError
from waterbug.store.access_tables import teacher_keys


def listed(host, label):
    return next(key for key in host.keys()["keys"] if key["label"] == label)


def test_a_key_makes_classes_up_to_its_share_which_the_host_can_change(host):
    label, key = host.new_key("--classes", 2)
    teacher, path, _pupils = host.new_class(key)
    host.new_class(f" {key.upper()} ")
    refused = teacher.post("/api/classes", key=key)
    assert (refused.status_code, "as it may: 2" in refused.text) == (429, True)
    host.new_class(host.new_key("--classes", 1)[1])
    ok(teacher.request("DELETE", path))
    host.new_class(key)
    host.keys("--change", label.upper(), "--classes", 3)
    host.new_class(key)
    assert listed(host, label)["used"]["classes"] == 3


def test_a_key_is_neither_stored_nor_listed(host):
    _label, key = host.new_key()
    with host.services[0].database.read() as connection:
        assert key not in repr(connection.execute(sa.select(teacher_keys)).all())
    assert key not in repr(host.keys())


def test_a_changed_default_applies_to_each_key_that_has_no_figure_of_its_own(host):
    (usual, _key), (own, _other) = host.new_key(), host.new_key("--megabytes", 7)
    host.keys("--defaults", "--megabytes", 150)
    assert [listed(host, it)["share"]["megabytes"] for it in (usual, own)] == [150, 7]


def test_a_keys_open_lessons_have_only_so_many_children_between_them(host):
    _label, key = host.new_key("--children", 3)
    first, morning, _pupils = host.new_class(key, children=2)
    _teacher, afternoon, _pupil = host.new_class(key, children=1)
    late = host.browser()
    assert "3 children in all" in late.post(f"{afternoon}/join").json()["detail"]
    ok(first.request("PATCH", morning, json={"open": False}))
    ok(late.post(f"{afternoon}/join"))
    assert first.post(f"{morning}/rounds", **TWO_MOVES).status_code == 429
    assert ok(first.request("PATCH", morning, json={"name": "Otters"}))["open"] is False


def test_a_keys_classes_and_their_pupils_keep_only_so_many_matches(host):
    label, key = host.new_key("--matches", 2)
    teacher, path, pupils = host.new_class(key, children=2)
    ok(teacher.post(f"{path}/rounds", 0, **TWO_MOVES))
    statuses = [pupils[0].post("/api/matches", 0, game="nim").status_code for _try in range(2)]
    assert statuses == [200, 429]
    assert teacher.post(f"{path}/rounds", -1, **TWO_MOVES).status_code == 429
    assert listed(host, label)["used"] == {"classes": 1, "children": 2, "matches": 2}
    ok(host.browser().post("/api/matches", game="nim"))


def test_withdrawing_ends_a_keys_lessons_and_keeps_its_work_for_a_new_key(host):
    label, key = host.new_key()
    teacher, path, _pupils = host.new_class(key, children=2)
    ok(teacher.post(f"{path}/rounds", **TWO_MOVES))
    other, others_path, _none = host.new_class()
    assert host.keys("--withdraw", label)["ended"] == [path.rpartition("/")[2]]
    if not host.services[0].database.shared:  # With SQLite, a server looks every few seconds.
        host.running[0].portal.call(host.services[0].classes.refresh)
    for server in (0, -1):
        assert ok(teacher.get(path, server=server))["open"] is False
        assert host.browser().post(f"{path}/join", server).status_code == 403
        assert "withdrawn" in teacher.post("/api/classes", server, key=key).text
        assert "withdrawn" in teacher.post(f"{path}/rounds", server, **TWO_MOVES).text
        shown = teacher.get(f"{path}/views/lesson", server=server).text
        assert ("key has been withdrawn" in shown, "Open the class again" in shown) == (True, False)
    assert ok(other.get(others_path))["open"] is True
    assert listed(host, label)["used"]["matches"] == 1

    renewed = host.keys("--renew", label)["key"]
    assert "Open the class again" in teacher.get(f"{path}/views/lesson").text
    assert ok(teacher.request("PATCH", path, json={"open": True}))["open"] is True
    assert "not right" in teacher.post("/api/classes", key=key).text
    assert [teacher.post("/api/classes", key=it).status_code for it in (key, renewed)] == [403, 200]


def test_an_owners_link_works_through_any_server_until_owners_are_withdrawn(host):
    _teacher, path, _pupils = host.new_class()
    owner, token = host.browser(), host.keys("--owner-link")["link"].partition("?")[2]
    assert owner.get(f"/open?{token}", server=0).status_code == 200
    assert host.browser().get(f"/open?{token}", server=-1).status_code == 403
    assert path.rpartition("/")[2] in owner.get("/teach", server=-1).text
    host.keys("--withdraw-owners")
    assert path.rpartition("/")[2] not in owner.get("/teach").text


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--add", " "], "1 to 40"),
        (["--add", "a\x1b[2Jb"], "1 to 40"),
        (["--withdraw", "nobody"], "No key has that label"),
        (["--add", "a", "--withdraw", "a"], "one thing"),
        (["--classes", "3"], "goes with"),
        (["--defaults"], "goes with"),
    ],
)
def test_a_command_that_makes_no_sense_is_refused(one_server, arguments, words):
    with pytest.raises(WaterbugError, match=words):
        one_server.keys(*arguments)


def test_a_label_is_not_given_twice(one_server):
    with pytest.raises(WaterbugError, match="already"):
        one_server.keys("--add", one_server.new_key()[0].lower())
