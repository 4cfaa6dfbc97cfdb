"""The main teacher's key, and the owners, on one server and on several."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from waterbug.core.errors import WaterbugError
from waterbug.store import owners
from waterbug.store.opening import open_database
from waterbug.store.teachers_key import KEY_FILE, KEY_VARIABLE, carry_over, shared_key, teachers_key


@pytest.fixture(autouse=True)
def _no_key_given(monkeypatch):
    monkeypatch.delenv(KEY_VARIABLE, raising=False)


@pytest.fixture
def alone(tmp_path):
    with closing(open_database(tmp_path, None)) as database:
        yield database


@pytest.fixture
def several(tmp_path, postgres):
    url = postgres.new_database()
    with ExitStack() as held:
        yield [held.enter_context(closing(open_database(tmp_path / it, url))) for it in "abc"]


def test_the_teachers_key_is_made_once_and_a_weak_one_is_refused(alone, monkeypatch):
    assert teachers_key(alone) == teachers_key(alone) != ""
    monkeypatch.setenv(KEY_VARIABLE, "maths")
    with pytest.raises(WaterbugError, match="at least 12"):
        teachers_key(alone)


def test_a_key_saved_by_notepad_is_read_and_one_saved_by_powershell_is_refused(alone, tmp_path):
    (tmp_path / KEY_FILE).write_bytes("contraseña larga\r\n".encode("utf-8-sig"))
    assert teachers_key(alone) == "contraseña larga"
    (tmp_path / KEY_FILE).write_bytes("contraseña larga\r\n".encode("utf-16"))
    with pytest.raises(WaterbugError, match="UTF-8"):
        teachers_key(alone)


def test_servers_that_start_together_agree_on_a_key_until_one_is_given(several, monkeypatch):
    with ThreadPoolExecutor() as threads:
        (key,) = set(threads.map(teachers_key, several))
    assert {(it.folder / KEY_FILE).read_text() for it in several} == {f"{key}\n"}
    monkeypatch.setenv(KEY_VARIABLE, "a-long-secret-key")
    teachers_key(several[0])
    monkeypatch.delenv(KEY_VARIABLE)
    assert teachers_key(several[1]) == "a-long-secret-key"


def test_an_owners_token_works_once_on_any_server_until_a_newer_one_is_made(several):
    one, two, three = map(owners.owners_of, several)
    old, token = one.new_token(), one.new_token()
    for player, given in (("early", old), ("first", token), ("second", token)):
        two.admit(player, given)
    assert [it in three for it in ("early", "first", "second")] == [False, True, False]


def test_a_folders_key_and_owners_are_carried_over(alone, several):
    key, own = teachers_key(alone), owners.owners_of(alone)
    own.admit("a" * 32, own.new_token())
    teachers_key(several[0])
    with several[1].write() as connection:
        carry_over(alone.folder, connection)
        owners.carry_over(alone.folder, connection)
        assert shared_key(connection) == key
    assert "a" * 32 in owners.owners_of(several[0])
