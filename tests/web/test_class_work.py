"""Expected values come from the games' theory. In Nim in a Row, 1, 4, 7 and so on lose."""

import csv
import io
import json
import re
import time
from functools import partial
from pathlib import Path
from random import Random

import pytest

from tests.classroom.driver import ClassDriver, ok
from tests.commands import eventually
from tests.match_routes import act, create, play, until
from waterbug.classroom.work import visits
from waterbug.core.ladder import ladder_of
from waterbug.games import make_game
from waterbug.store import acts
from waterbug.store.acts import Act

ROW = make_game("row-nim", {"counters": "9", "take": "1,2", "last": "loses"})


def work(driver, *columns, **wanted):
    answer = driver.do("GET /work.csv")
    assert answer.content.startswith(b"\xef\xbb\xbf"), answer.text
    rows = csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig")))
    chosen = [row for row in rows if all(row[key] == str(it) for key, it in wanted.items())]
    return [" ".join(row[column] or "-" for column in columns) for row in chosen]


def record(driver, number):
    return " ".join(re.sub("<[^>]*>", " ", driver.do(f"GET /records/{number}").text).split())


def start_row(new_browser, children=2):
    driver = ClassDriver(new_browser, children)
    driver.round("row-nim", options=dict(ROW.options), groups=[[1, 2]])
    return driver


def save(browser, name, changes, game=ROW):
    topic = json.dumps([name, {"game": game.about.id, "options": dict(game.options)}])
    ok(browser.patch("/api/progress", json={"topic": topic, "changes": changes}))


def put(driver, kind, position, answer, game=ROW, key="", days_ago=0, **fields):
    where = time.time() - days_ago * 86_400, game.about.id, dict(game.options), position
    stored = Act(kind, position, 1, key, *where, answer, **fields)
    driver.run(driver.services.database.commit, partial(acts.put, driver.code, stored))


def multiple_of(base, more):
    return {"clauses": [{"of": "n", "test": "remainder", "number": more, "base": base}]}


def test_a_move_is_right_if_it_keeps_a_win_and_neither_if_all_lose(new_browser):
    driver = start_row(new_browser)
    driver.play(1, "1 1 2")  # From 9, 8 and 7.
    assert work(driver, "number", "right", "best") == ["1 no 2", "1 - -", "2 yes -"]
    driver.play(1, "1 2 1 1")  # From 5, 4, 2 and 1.
    assert work(driver, "right", "stake", number=2) == ["yes win"] * 3
    assert "Played 1 game. Found 3 of 3 winning moves." in record(driver, 2)
    assert "Found 0 of 1 winning move." in record(driver, 1)
    assert re.search("Chose: Take 1.* A winning move: Take 2", record(driver, 1))


def test_random_games_of_nim_are_judged_as_boutons_theorem_says(new_browser):
    driver, rng = ClassDriver(new_browser, 2), Random(3)
    driver.round("nim", groups=[[1, 2]])
    while not (match := driver.match(1))["over"]:
        driver.play(1, rng.choice(match["legal_moves"]))
    rows = work(driver, "answer", "right", "position")
    assert len(rows) == len(match["moves"])
    for move, right, position, *_seat in map(str.split, rows):
        piles, (pile, taken) = [*map(int, position.split(","))], map(int, move.split(":"))
        before = piles[0] ^ piles[1] ^ piles[2]
        piles[pile - 1] -= taken
        assert right == ("-" if not before else "no" if piles[0] ^ piles[1] ^ piles[2] else "yes")


def test_a_child_is_not_given_the_moves_of_a_bot_in_their_seat(new_browser):
    driver = start_row(new_browser)
    match = driver.play(1, "1 1")
    ok(driver.do("PUT /pupils/1/bot"))
    match = until(driver.pupils[2], match, lambda it: len(it["moves"]) == 3)
    assert work(driver, "number", "position") == ["1 9", "2 8 seat=2"]
    ok(driver.do("DELETE /pupils/1/bot"))
    after = driver.play(1, "1")["position"]
    driver.play(1, "1")
    assert work(driver, "position", number=1)[-1] == after
    assert "7" not in work(driver, "position", number=1)


def test_a_latecomer_is_not_given_the_moves_of_the_bot_that_kept_their_seat(new_browser):
    driver = ClassDriver(new_browser, 1)
    driver.round("row-nim", options=dict(ROW.options), groups=[[1]])
    until(driver.pupils[1], driver.play(1, "1"), lambda it: len(it["moves"]) == 2)
    driver.join()
    assert driver.seats(2) == [1, 2]
    assert work(driver, "position", number=2) == []


def test_only_a_childs_own_games_against_bots_since_signing_in_count(new_browser):
    driver, child, options = ClassDriver(new_browser), new_browser(), dict(ROW.options)

    def one_move(players, counters, **body):
        rules = options | {"counters": counters}
        return play(child, create(child, "row-nim", players, options=rules, **body), "1")

    one_move(["human", "bot:1"], "20")
    ok(driver.do("POST /join", child))
    ok(driver.do("PATCH", open=False))
    one_move(["human", "human"], "21")
    until(child, one_move(["human", "bot:1"], "23"), lambda it: len(it["moves"]) == 2)
    taken_back = until(child, one_move(["human", "bot:1"], "24"), lambda it: len(it["moves"]) == 2)
    play(child, ok(act(child, taken_back, "undo")), "2")
    assert work(driver, "position", "answer", "right") == ["23 1 yes", "24 2 yes"]


def test_throws_are_nobodys_and_games_for_three_are_said_to_be_unjudged(new_browser):
    driver = ClassDriver(new_browser, 3)
    driver.round("pig", options={"players": "3"}, groups=[[1, 2, 3]])
    assert driver.play(1, "roll")["moves"][1].startswith("r:")
    assert work(driver, "answer", "right", "judged") == ["roll - no"]
    assert "1 move could not be judged exactly." in record(driver, 1)


def test_reversi_is_judged_at_its_end_and_not_in_its_opening(new_browser):
    driver = ClassDriver(new_browser, 2)
    driver.round("reversi", groups=[[1, 2]])
    driver.play(1, "f5")
    driver.round("reversi", options={"size": "4"}, groups=[[1, 2]])
    driver.play(1, "b1 a1")  # On 4×4 the second player wins, by the corner.
    assert work(driver, "judged", "stake", "right") == ["no - -", "yes loss -", "yes win yes"]


@pytest.mark.parametrize(
    ("game", "position", "kind", "answer", "right"),
    [
        (ROW, "6", "poll", "2", "yes"),
        (ROW, "6", "poll", "1", "no"),
        (ROW, "7", "poll", "1", "-"),
        (ROW, "7", "prediction", "2", "yes"),
        (ROW, "7 seat=2", "prediction", "2", "no"),
        (make_game("nim"), "5000,3000", "poll", "1:2000", "yes"),
        (make_game("nim"), "5000,3000", "poll", "2:2000", "no"),
        (make_game("bizz-buzz"), "1", "poll", "1", "yes"),
        (make_game("bizz-buzz"), "1", "poll", "bizz", "no"),
        (make_game("pig", {"goal": "20"}), "0,19,19", "poll", "hold", "no"),
        (make_game("pig", {"goal": "20"}), "0,19,19", "poll", "roll", "yes"),
        (make_game("pig", {"goal": "20"}), "0,0,0", "prediction", "1", "-"),
    ],
)
def test_votes_and_predictions_are_judged(new_browser, game, position, kind, answer, right):
    driver = ClassDriver(new_browser, 1)
    put(driver, kind, position, answer, game, judged=False)
    assert work(driver, "activity", "right", "judged") == [f"{kind} {right} yes"]


def test_a_verdict_is_not_stored_over_a_vote_that_has_changed(new_browser):
    driver = ClassDriver(new_browser, 1)
    database = driver.services.database
    put(driver, "poll", "6", "2", judged=False)
    [read] = driver.run(database.fetch, partial(acts.pending, driver.code, [1]))
    put(driver, "poll", "6", "1", judged=False)
    late = partial(acts.save_verdicts, driver.code, [read._replace(correct=True)])
    driver.run(database.commit, late)
    assert work(driver, "answer", "right") == ["1 no"]


def test_each_guessed_cell_has_a_row_and_a_standing_rule_counts_once(new_browser):
    driver = ClassDriver(new_browser, 2)
    save(driver.pupils[1], "pattern 0", {"0": 1, "1": 1, "6": 1})
    assert work(driver, "position", "answer", "right") == [
        "1 Loses yes",
        "2 Loses no",
        "7 Loses yes",
    ]
    assert "Marked 3 of 35. 1 to look at again" in record(driver, 1)
    save(driver.pupils[1], "rule number", {"cards": multiple_of(3, 1)})
    save(driver.pupils[2], "rule number", {"cards": multiple_of(3, 2)})
    for more in (1, 2):
        detail = {"sheet": 0, "cards": multiple_of(3, more)}
        put(driver, "rule", "", "", key=str(more), correct=more == 1, detail=detail)
    assert work(driver, "number", "right", activity="rule") == ["1 yes", "1 no", "2 no"]
    assert "is 2 more than a multiple of 3." in record(driver, 2)
    assert "Loses" not in record(driver, 2)


def test_each_try_at_a_puzzle_has_a_row_and_says_if_a_hint_came_first(new_browser):
    driver = ClassDriver(new_browser, 1)
    put(driver, "puzzle", "6", "1", key="1", correct=False)
    put(driver, "hint", "6", "")
    put(driver, "puzzle", "6", "2", key="2", correct=True)
    save(driver.pupils[1], "puzzles 1", {"6": True, "8": True})
    assert work(driver, "position", "right", "hint") == ["6 no no", "6 yes yes", "8 yes no"]
    assert "Tried 2 puzzles, and solved 2. 1 took a hint" in record(driver, 1)


def test_whatever_a_browser_saves_only_real_work_is_counted(new_browser):
    driver = ClassDriver(new_browser, 1)
    child, junk = driver.pupils[1], [True, -1, 9, 1.0, "1", [1], {"of": []}, "<b>"]
    for name in ("pattern 0", "pattern 99", "pattern ²", "puzzles 1", "claims", "rule number"):
        save(
            child, name, {f"x{n}" if "puzzles" in name else str(n): it for n, it in enumerate(junk)}
        )
    for cards in [*junk, {"clauses": [{"of": "n"}]}, {"clauses": [{"of": "<b>", "test": "odd"}]}]:
        save(child, "rule number", {"cards": cards})
        assert work(driver, "activity") == []
    unknown = json.dumps(["pattern 0", {"game": "chess", "options": {}}])
    for topic in ("[", "[1, 2]", unknown, "tile challenges"):
        changes = {"0": 1, "diamonds": True}
        ok(child.patch("/api/progress", json={"topic": topic, "changes": changes}))
    assert work(driver, "activity", "question") == ["challenge Only diamonds"]


def test_an_answer_stays_text_in_the_spreadsheet_and_on_the_page(new_browser):
    driver = ClassDriver(new_browser, 1)
    detail = {"asked": {"en": "<i>How many?"}, "said": {"en": "=1+1"}}
    put(driver, "answer", "", "2", detail=detail)
    assert work(driver, "answer", "right") == ["'=1+1 -"]
    assert "&lt;i&gt;How many?" in driver.do("GET /records/1").text


def test_a_number_that_nobody_has_is_refused_by_name(new_browser):
    driver = ClassDriver(new_browser, 1)
    assert "Nobody in this class has the number 7" in driver.do("GET /records/7").json()["detail"]
    assert driver.teacher.get(f"/teach/{driver.code}/children/7").status_code == 404


def test_the_round_names_who_misses_wins_and_who_finds_them_all(new_browser, monkeypatch):
    monkeypatch.setattr(visits, "JUDGING_SECONDS", 0)
    driver = ClassDriver(new_browser, 4)
    rules = {**ROW.options, "counters": "15"}
    driver.round("row-nim", options=rules, groups=[[1, 2], [3, 4]])
    driver.play(1, "1 2 1 2 1 2 1 2 1 1 1")  # Both miss from 15 to 3. Then 2 finds the last win.
    driver.play(3, "2 1 2 1 2 1 2 1 2")  # 3 finds every one, but the game is not over.

    def said():
        return {it.number: it.why for it in driver.run(visits.round_visits, driver.loaded)}

    eventually(said)
    assert said() == {
        1: "Had a winning move 5 times, and has not found one yet.",
        2: "Had a winning move 5 times, and found it once.",
    }
    driver.play(3, "1")
    eventually(lambda: said().get(3) == "Has found every winning move: ask how.")
    assert 4 not in said()


def test_a_poll_has_a_row_for_each_childs_final_vote(new_browser):
    driver = ClassDriver(new_browser, 3)
    poll = ok(driver.do("POST /poll", game="nim", position="3,4,5"))
    for number, move in ((1, "1:1"), (2, "3:5"), (1, "1:2")):
        ok(driver.do("POST /poll/moves", driver.pupils[number], move=move, version=poll["version"]))
        work(driver)
    assert work(driver, "number", "activity", "answer", "right") == [
        "1 poll 1:2 yes",
        "2 poll 3:5 no",
    ]


def test_a_ladders_stages_say_how_they_were_passed(new_browser):
    driver, (first, second, *_rest) = ClassDriver(new_browser, 1), ladder_of(ROW).stages
    stages = {first.name: {"stars": 2, "passed": "hint", "hints": 1}, second.name: {"misses": 2}}
    driver.run(driver.services.store.progress.change, f"{driver.code}-1", "ladder row-nim", stages)
    assert work(driver, "activity", "right", "hint") == ["ladder yes yes", "ladder no no"]
    said = f"Working at: {second.title}. Passed with a hint or another try: {first.title}."
    assert said in record(driver, 1)


def test_a_design_is_in_its_own_makers_record_alone(new_browser):
    driver = ClassDriver(new_browser, 2)
    file = Path(__file__).parent.parent / "promises/kept/0.2.0/designs/pattern.json"
    key = ok(driver.pupils[1].post("/api/tiles/designs", content=file.read_bytes()))["id"]
    assert ["Cats" in record(driver, number) for number in (1, 2)] == [True, False]
    assert driver.do(f"GET /records/1/designs/{key}.png").content.startswith(b"\x89PNG")
    assert driver.do(f"GET /records/2/designs/{key}.png").status_code == 404
    ok(driver.do("POST /gallery", driver.pupils[1], design=key))
    assert record(driver, 1).endswith("Designs Cats Handed in")


def test_a_record_in_brief_has_the_latest_week_and_leads_to_the_others(new_browser):
    driver = start_row(new_browser)
    put(driver, "poll", "6", "2", judged=False, days_ago=8)
    driver.play(1, "2")
    brief, whole = record(driver, "1?brief=true"), record(driver, 1)
    assert "Found 1 of 1 winning move. The whole record" in brief
    assert "Voted" not in brief
    assert re.search(r"winning move\. \w+ \d+ Nim in a Row Voted for a best move in 1 of 1", whole)


def test_a_missed_position_is_not_captioned_with_the_start_of_its_game(new_browser):
    driver, end_nim = (
        ClassDriver(new_browser, 1),
        make_game("nim", {"piles": "1,2,6", "rule": "end"}),
    )
    put(driver, "poll", "1,0,2", "1:1", game=end_nim, judged=False)
    assert "End Nim" in record(driver, 1)
    assert "1, 2, 6" not in record(driver, 1)


def test_a_teachers_spreadsheet_is_in_their_language_and_the_screens_words(new_browser):
    driver = ClassDriver(new_browser, 1)
    put(driver, "poll", "0,1,3", "3:3", game=make_game("nim"), judged=False)
    address, spain = f"{driver.path}/work-spreadsheet.csv", {"Accept-Language": "es-ES"}
    text = driver.teacher.get(address, headers=spain).content.decode("utf-8-sig")
    (row,) = csv.DictReader(io.StringIO(text), delimiter=";")
    assert (row["Número"], row["Actividad"], row["¿Bien?"]) == ("1", "Votación", "No")
    assert (
        row["Nombre"] == driver.pupils[1].get(f"{driver.path}/me", headers=spain).json()["nickname"]
    )
    assert re.fullmatch(r"\D+3\D+3\.", row["Respuesta"])


@pytest.mark.parametrize(("game", "wrong"), [("row-nim", "1"), ("bizz-buzz", "miss")])
def test_a_puzzle_that_a_child_keeps_missing_is_drawn_in_their_record(new_browser, game, wrong):
    driver, first = ClassDriver(new_browser, 1), {"game": game, "seed": 3, "number": 0}
    for _try in range(3):
        tried = driver.pupils[1].post("/api/puzzles/attempt", json={**first, "moves": [wrong]})
        assert not ok(tried)["right"]
    assert "Missed here 3 times." in record(driver, 1)


def test_a_proof_is_recorded_only_of_a_rule_that_holds(new_browser):
    driver = ClassDriver(new_browser, 2)
    for number, more in ((1, 1), (2, 2)):
        save(driver.pupils[number], "rule number", {"proved 0": multiple_of(3, more)})
    assert work(driver, "number", "right", activity="proof") == ["1 yes"]
    assert "Went through its proof." in record(driver, 1)


def test_a_rule_that_was_proved_is_listed_once(new_browser):
    driver = ClassDriver(new_browser, 1)
    rule = multiple_of(3, 1)
    save(driver.pupils[1], "rule number", {"cards": rule, "proved 0": rule})
    assert work(driver, "right", activity="rule") == ["yes"]
    assert record(driver, 1).count("1 more than a multiple of 3") == 1
    assert "Went through its proof." in record(driver, 1)
