"""Every message is in every catalogue, with its placeholders."""

from contextvars import copy_context

import pytest
from babel.messages import Catalog

from waterbug.core.i18n import _, language, languages, ngettext, use_language, use_system_language
from waterbug.locale import catalogue

STONES = ("{count} stone", "{count} stones")


@pytest.fixture(scope="module")
def wanted():
    return catalogue.messages()


@pytest.mark.parametrize("code", languages()[1:])
def test_nothing_is_missing(code, wanted):
    problems = list(catalogue.problems(catalogue.read(code), wanted))
    assert problems == [], "Run `python -m waterbug.locale`, and translate what it lists."


@pytest.mark.parametrize("code", languages())
def test_a_catalogue_knows_its_own_code(code):
    with use_language(code):
        assert _("en").split("-")[0] == code


def test_messages_are_found_in_code_templates_and_plurals(wanted):
    assert "The game is over." in wanted
    assert "Questions to ask" in wanted
    assert wanted.get("{count} player").id == ("{count} player", "{count} players")


@pytest.mark.parametrize(
    ("original", "translated", "problem"),
    [
        ("Hello, {name}.", "Hola, {name}.", None),
        ("Hello, {name}.", "", "missing"),
        ("Hello, {name}.", "Hola.", "placeholders"),
        ("Hello, {name}.", "Hola, {nombre}.", "placeholders"),
        ("Hello, {name}.", "Hola, {name.", "placeholders"),
        (STONES, ("{count} piedra", "{count} piedras"), None),
        (STONES, ("{count} piedra", ""), "missing"),
        (STONES, ("{count} piedra", "piedras"), "placeholders"),
    ],
)
def test_the_check_catches_a_bad_translation(original, translated, problem):
    source, spanish = Catalog(), Catalog("es")
    source.add(original, locations=[("a.py", 1)])
    spanish.add(original, translated)
    found = [line.partition(":")[0] for line in catalogue.problems(spanish, source)]
    assert found == [problem] * bool(problem)


def test_a_word_with_two_meanings_needs_two_translations(tmp_path):
    (tmp_path / "page.html").write_text('{{ _("Draw") }} {{ pgettext("tool", "Draw") }}')
    spanish = Catalog("es")
    spanish.add("Draw", "Empate")
    assert len(list(catalogue.problems(spanish, catalogue.messages(tmp_path)))) == 1
    spanish.add("Draw", "Dibujar", context="tool")
    assert list(catalogue.problems(spanish, catalogue.messages(tmp_path))) == []


def test_spanish_has_plurals():
    with use_language("es"):
        forms = [ngettext("{count} player", "{count} players", count) for count in (0, 1, 2)]
    assert forms == ["{count} jugadores", "{count} jugador", "{count} jugadores"]


@pytest.mark.parametrize(
    ("environment", "code"),
    [
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LANG": "es_MX.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANGUAGE": "ca:es", "LANG": "ca_ES"}, "es"),
        ({"WATERBUG_LANG": "en", "LANG": "es_AR"}, "en"),
    ],
)
def test_the_command_line_follows_the_users_locale(environment, code):
    apart = copy_context()
    apart.run(use_system_language, environment)
    assert apart.run(language) == code
