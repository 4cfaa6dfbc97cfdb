"""Links and codes, for assignments and results drawn at random."""

from itertools import combinations, product
from random import Random
from string import ascii_uppercase, digits
from urllib.parse import quote

import pytest

from waterbug.api.homework.alphabet import LETTERS
from waterbug.api.homework.assignment import Assignment, find_link, read_items, read_link
from waterbug.api.homework.codes import Codes, HandIn, is_sound
from waterbug.api.homework.items import Result, items_of
from waterbug.api.homework.pasted import find_codes
from waterbug.classroom.roster import MOST_PUPILS
from waterbug.core.errors import WaterbugError
from waterbug.lessons.topics import every_topic

EVERY_ITEM = [
    it for topic in every_topic() if hasattr(topic, "game") for it in items_of(topic.game)
]
READ_AS = dict(zip("BGSVZO0", "865Y2QQ", strict=True))
SET = Assignment("k7", read_items("row-nim.last-one.p1"))
ONE, TWO = HandIn(7, [Result(3), Result(10)]), HandIn(12, [Result(0), Result(4)])
FIRST, SECOND = map(Codes(SET).write, (ONE, TWO))
URL = f"https://school.example/math/#{SET.address}"


def drawn(rng, count):
    assignment = Assignment(rng.choice(("k7", "22", "xy")), rng.sample(EVERY_ITEM, count))
    results = [rng.choice(item.results) for item in assignment.items]
    return assignment, HandIn(rng.choice((1, rng.randint(2, 40), MOST_PUPILS)), results)


def test_a_link_and_a_code_that_were_given_out_keep_their_meaning():
    assignment = read_link("1k78wm.nim.copy_nim.rule=end.p2_row-nim.s0")
    assert [(it.subject, it.title) for it in assignment.items] == [
        ("Nim", "Copycat"),
        ("End Nim", "Puzzle set 2"),
        ("Nim in a Row", "Losing numbers"),
    ]
    assert Codes(assignment).read("89RR-NMYC-CXJJ") == (
        17,
        [Result(2), Result(10, earlier=True), Result(31)],
    )


def test_all_that_can_be_set_comes_back_from_its_link_and_has_a_picture():
    for item in EVERY_ITEM:
        assert read_link(Assignment("k7", [item]).link).items == [item]
        assert all(item.pictures())


def test_a_code_gives_back_its_number_and_results():
    rng = Random(1)
    for count in [*range(1, 9)] * 25:
        assignment, hand_in = drawn(rng, count)
        code = Codes(assignment).write(hand_in)
        assert find_codes(read_link(assignment.link), code) == ([hand_in], [], [])
        assert not {*code} & {*"01OIL", *READ_AS}


def test_three_stages_take_eight_letters_and_nothing_takes_more_than_twenty():
    assert Codes(Assignment("k7", read_items("nim.copy.make-equal.pairs"))).length == 8
    assert Codes(Assignment("k7", sorted(EVERY_ITEM, key=lambda it: it.most)[-8:])).length == 20


@pytest.mark.parametrize("count", [1, 3, 5, 8])
def test_every_wrong_letter_and_every_swap_is_called_a_mistake(count):
    assignment, hand_in = drawn(Random(count), count)
    right = Codes(assignment).write(hand_in).replace("-", "")
    typed = {
        right[:place] + letter + right[place + 1 :]
        for place, letter in product(range(len(right)), ascii_uppercase + digits)
        if READ_AS.get(letter, letter) != right[place]
    }
    for one, other in combinations(range(len(right)), 2):
        swapped = [*right]
        swapped[one], swapped[other] = right[other], right[one]
        typed.add("".join(swapped))
    typed |= {right[:place] + right[place + 1 :] for place in range(len(right))}
    for wrong, joint in product(typed - {right}, ("-", " ", "")):
        text = joint.join(wrong[start : start + 4] for start in range(0, len(wrong), 4))
        found = find_codes(assignment, text)
        assert (found.hand_ins, [fault for _code, fault in found.refused]) == ([], ["mistyped"]), (
            text
        )


def test_no_code_has_a_v_and_two_of_them_are_read_as_w():
    hand_ins = [ONE._replace(number=number) for number in range(1, 101)]
    text = "\n".join(map(Codes(SET).write, hand_ins))
    assert "V" not in text
    assert "WW" in text
    for written in (text.replace("W", "VV"), text.lower().replace("w", "vv").replace("-", " ")):
        assert find_codes(SET, written) == (hand_ins, [], [])


def test_no_two_wrong_letters_make_another_code():
    right = FIRST.replace("-", "")
    for (one, other), pair in product(combinations(range(8), 2), product(LETTERS, repeat=2)):
        letters = [*right]
        letters[one], letters[other] = pair
        assert is_sound("".join(letters)) == ("".join(letters) == right)


def test_a_code_for_another_assignment_is_called_that():
    rng, faults = Random(2), []
    for count in [*range(1, 9)] * 50:
        assignment, hand_in = drawn(rng, count)
        code = Codes(assignment).write(hand_in)
        for other in (SET, Assignment("33", assignment.items)):
            faults += [fault for _code, fault in find_codes(other, code).refused]
    assert {*faults} == {"other"}
    assert len(faults) >= 797, "At most one in a thousand may get through."


@pytest.mark.parametrize(
    "text",
    [
        f"{FIRST}\r\n{SECOND}\r\n",
        f"{FIRST} {SECOND}".lower().replace("-", " "),
        f"{FIRST},{SECOND}".replace("-", ""),
        " ".join(FIRST + SECOND),
        f"\ufeff{FIRST}\u00a0{SECOND}".replace("-", "\u2013\u200b"),
        f"1. Ana-{FIRST}\n2) Tom: “{SECOND}”.",
        f"ana@school.example;{FIRST};2027-01-04 09:30\nTom\t{SECOND}\t04/01/2027",
        f"04/01/2027,Wyn,2.5,{FIRST}\n46390,Kym,3.5,{SECOND}",
        f"{FIRST}\n{SECOND}".replace("-", "-\n"),
        f"{FIRST} {SECOND}".translate(str.maketrans("865Y2Q", "BGSVZO")),
        f"From: Kim <k@mail.example>\nDear Mr Smith,\n> My maths homework from Thursday:"
        f" <{URL}/done/{FIRST}>.\nhttps://safe.example/?url={quote(f'{URL}/done/{SECOND}', '')}&d",
    ],
)
def test_codes_are_found_however_they_are_pasted(text):
    assert find_codes(SET, text)[:2] == ([ONE, TWO], [])


def test_a_bad_code_among_good_ones_is_named_and_a_line_with_none_is_too():
    elsewhere = Assignment("33", SET.items)
    text = f"Hello\n{FIRST} Tom KA7M-4PRT {SECOND}\n/{elsewhere.address}/done/{FIRST}"
    refused = [("KA7M-4PRT", "mistyped"), (FIRST, "other")]
    assert find_codes(SET, text) == ([ONE, TWO], refused, ["Hello"])


def test_a_link_that_is_cut_short_or_mistyped_is_refused():
    link = SET.link
    cut = (link[:end] for end in range(len(link)))
    changed = (link[:n] + ("y" if it == "x" else "x") + link[n + 1 :] for n, it in enumerate(link))
    for wrong in (*cut, *changed):
        with pytest.raises(WaterbugError, match="missing or mistyped"):
            read_link(wrong)
    with pytest.raises(WaterbugError, match="newer Waterbug"):
        read_link("2" + link[1:])


@pytest.mark.parametrize(
    "text",
    [f" {URL}. ", f"{URL}/done/{FIRST}", SET.link.upper(), quote(URL, ""), f"{URL}?fbclid=1"],
)
def test_an_assignment_is_found_in_any_address_that_holds_it(text):
    assert find_link(text) == SET
