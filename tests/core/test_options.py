import pytest

import waterbug
from waterbug.core.options import split_options


def test_python_values_and_typed_text_give_the_same_game():
    typed = waterbug.game(" NIM ", **{"Piles": " 1, 2 ,3", "TAKE": "2,1,2", "rule": "End"})
    assert typed == waterbug.game("nim", piles=[1, 2, 3], take=(1, 2), rule="end")
    assert waterbug.game("bizz_buzz", digits=True, bang=None).options["digits"] == "yes"


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("nim", {"colour": "red"}, "no option “colour”. Its options are: piles, rule"),
        ("shisima", {"size": 3}, "has no options"),
        ("nim", {"piles": "3,-4"}, "piles cannot be “3,-4”"),
        ("nim", {"piles": "0,0"}, "must have stones"),
        ("nim", {"piles": "9" * 5000}, "too long"),
        ("reversi", {"size": 5}, "Choose from: 8, 6, 4"),
        ("pig", {"goal": 2.5}, "from 10 to 200"),
        ("pig", {"goal": "١٢"}, "from 10 to 200"),
        ("grid-nim", {"rows": 9, "cols": 9}, "up to 8 × 8"),
    ],
)
def test_a_bad_option_names_its_cause(name, options, cause):
    with pytest.raises(waterbug.OptionError, match=cause):
        waterbug.game(name, **options)


@pytest.mark.parametrize("name", ["chess", "kit", "../core", ""])
def test_an_unknown_game_lists_the_real_ones(name):
    with pytest.raises(waterbug.UnknownGameError, match="shisima, tapatan"):
        waterbug.game(name)


def test_a_variation_is_named_after_its_preset():
    names = [waterbug.game("nim", **o).variation for o in ({}, {"rule": "end"}, {"piles": 9})]
    assert names == ["", "End Nim", "Your own rules"]


@pytest.mark.parametrize("between", [", ", ",", " , "])
def test_a_comma_after_a_list_does_not_swallow_the_next_option(between):
    assert split_options(f"joins=1-2, 2-3{between}lines=1-2") == {
        "joins": "1-2,2-3",
        "lines": "1-2",
    }
