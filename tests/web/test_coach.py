import re
from itertools import islice
from random import Random
from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.every_game import GAMES, PRESETS
from tests.match_routes import create, play, read, until
from tests.playing import random_play
from waterbug import Match
from waterbug.api.study_pages import study_tabs

FRIENDS = ["human", "human"]


@pytest.mark.parametrize("game", GAMES)
def test_every_page_and_route_of_the_coach_serves_every_game(client, game):
    rules = {"game": game.about.id}
    for activity in study_tabs(game):
        assert client.get(activity.address).status_code == 200
    shown = client.post("/api/study/screen", json=rules).json()
    line = rules | {"moves": shown["moves"]}
    valued = client.post("/api/study/values", json=line).json()["moves"]
    assert {move["move"] for move in valued} >= set(shown["legal_moves"])
    hint = client.post("/api/study/hint", json=line)
    assert len(hint.json().get("steps", ())) == 3, hint.text


@pytest.mark.parametrize("game", GAMES)
def test_any_setting_of_the_dials_is_drawn_and_is_possible_or_says_why_not(client, game):
    rules, rng = {"game": game.about.id}, Random(0)
    dials = client.post("/api/study/dials", json=rules).json()["dials"]
    for _attempt in range(12):
        values = [
            rng.choice([d["least"], d["most"], min(d["least"] + 1, d["most"])]) for d in dials
        ]
        answer = client.post("/api/study/dials", json=rules | {"values": values, "seat": 2}).json()
        opened = client.post("/api/study/screen", json=rules | {"position": answer["position"]})
        assert opened.json().get("detail", "") == answer["problem"]


def test_only_the_player_to_move_gets_a_hint_and_it_changes_no_version(client, new_browser):
    match = create(client, "nim", FRIENDS)
    assert new_browser().post(f"/api/matches/{match['id']}/hint").status_code == 403
    assert client.post(f"/api/matches/{match['id']}/hint").json()["move"] == "1:2"
    assert read(client, match)["version"] == match["version"]


def test_a_game_is_reviewed_only_when_it_is_over(client):
    match = play(client, create(client, "row-nim", FRIENDS, position="3"), "1")
    assert "Finish the game" in read(client, match, "/review")["detail"]
    found = read(client, play(client, match, "1 1"), "/review")
    assert [point["share"] for point in found["points"]] == [1, 0, 0, 0]
    assert [point["position"] for point in found["points"]] == ["3", "2 seat=2", "1", None]


def test_pasted_moves_are_reviewed_before_the_end_but_a_game_by_link_is_not(client):
    pasted = create(client, "reversi", FRIENDS, options={"size": 4}, record="b1 a1")
    assert read(client, pasted, "/coach")["review"]
    assert len(read(client, pasted, "/review")["points"]) == 3
    by_link = client.post("/api/invitations", json={"game": "nim", "seat": 1}).json()
    assert not read(client, by_link, "/coach")["review"]
    assert client.get(f"/review/{by_link['id']}").status_code == 400


def lose_to_heron(client, game, players, **body):
    match, seat = create(client, game, players, **body), players.index("human") + 1
    while not (match := until(client, match, lambda m: m["to_move"] != 3 - seat))["over"]:
        match = play(client, match, match["legal_moves"][0])
    assert match["winner"] != seat
    return read(client, match, "/review")


@pytest.mark.parametrize(
    ("game", "options", "players", "winner"),
    [
        ("span", {}, ["human", "bot:5"], "second"),
        ("chopsticks", {}, ["human", "bot:5"], "second"),
        ("reversi", {"size": 4}, ["human", "bot:5"], "second"),
        ("reversi", {"size": 6}, ["human", "bot:5"], "second"),
        ("nim", {}, ["bot:5", "human"], "first"),
        ("tapatan", {}, ["bot:5", "human"], "first"),
    ],
)
def test_the_review_of_a_loss_from_a_lost_seat_offers_a_swap(
    client, game, options, players, winner
):
    found = lose_to_heron(client, game, players, options=options)
    assert (found["verdict"], found["swap"]) == (f"The {winner} player can always win.", True)


@pytest.mark.parametrize(
    ("start", "moves", "verdict"),
    [
        ("3", "2", "You made no mistakes. The first player can always win."),
        ("2", "2", "Each counter on the line is that player’s mistake."),
    ],
)
def test_a_review_tells_a_faultless_winner_so(client, start, moves, verdict):
    match = play(client, create(client, "row-nim", ["human", "bot:5"], position=start), moves)
    until(client, match, lambda it: it["over"])
    assert read(client, match, "/review")["verdict"] == verdict


def test_the_review_of_a_loss_from_a_winning_seat_offers_no_swap(client):
    found = lose_to_heron(client, "nim", ["human", "bot:5"])
    assert (found["swap"], found["turning_point"]) == (False, 1)


@pytest.mark.parametrize(
    ("game", "options", "record", "ply"),
    [
        ("pig", {"dice": "d6", "goal": 10}, "roll r:2 hold roll r:6 roll r:6", 3),
        ("lady-luck", {"dice": 6, "rolls": 2}, "r:6 keep:none r:1 r:2 keep:all", 2),
    ],
)
def test_a_dice_game_turns_on_a_choice_and_throws_are_not_counted(
    client, game, options, record, ply
):
    found = read(client, create(client, game, FRIENDS, options=options, record=record), "/review")
    assert found["turning_point"] == ply
    assert [mistake["note"] for mistake in found["mistakes"]] == ["Red made a mistake on turn 1."]


def opened(game, link):
    words = dict(parse_qsl(urlsplit(link).query))
    position = words.pop("position", None)
    return Match(type(game)(words), position)


@pytest.mark.parametrize("game", PRESETS)
def test_new_rules_keep_the_position_or_else_ask(client, game):
    usual = type(game)()
    for old, new in ((usual, game), (game, usual)):
        *_earlier, match = (it.copy() for it in islice(random_play(old, 1), 4) if it.legal_moves)
        body = {"game": old.about.id, "options": old.options, "moves": match.moves}
        answer = client.post("/api/study/rules", json=body | {"to": new.options}).json()
        if answer["kept"]:
            kept = opened(game, answer["kept"])
            assert (kept.game, kept.state.seat) == (new, match.state.seat)
            # What a rule remembers of the last move may go with it.
            board, before = (re.sub(r"@.*|/\d+$", "", it.position) for it in (kept, match))
            assert board == before
        else:
            assert answer["question"] or all(move.startswith("r:") for move in match.moves)
            assert opened(game, answer["start"]).game == new


@pytest.mark.parametrize(
    ("game", "position", "to", "kept", "asked"),
    [
        ("nim", "1,2,5", {"rule": "end"}, "/explore/nim?rule=end&position=1,2,5", ""),
        ("nim", "1,2,5", {"piles": "7,7,7"}, "/explore/nim?piles=7,7,7&position=1,2,5", "Which"),
        ("nim", None, {"piles": "7,7"}, None, ""),
        ("span", "oo./ooo/ooo", {"rows": 4}, None, "cannot happen"),
        ("pig", "70,10,5", {"goal": 50}, None, "cannot happen"),
    ],
)
def test_new_rules_ask_only_when_there_is_a_position_to_lose(
    client, game, position, to, kept, asked
):
    body = {"game": game, "position": position, "to": to}
    answer = client.post("/api/study/rules", json=body).json()
    assert answer["kept"] == kept
    assert asked in answer["question"]
    assert bool(asked) == bool(answer["question"])


def test_values_are_in_turns_and_whole_numbers(client):
    def texts(**line):
        return [it["text"] for it in client.post("/api/study/values", json=line).json()["moves"]]

    # From 6: take 2 and then make 1; or take 1, face 4, and be left the last.
    assert texts(game="row-nim", position="6") == ["Win in 2 turns", "Lose in 3 turns"]
    best, next_best = texts(game="pig", position="0,0,21")
    assert re.fullmatch(r"\d+% to win", best)
    assert next_best == f"{best}, but a little less"


def test_exploring_keeps_the_colours_of_the_game_that_it_came_from(client):
    line = {"game": "nim", "badges": [2, 1]}
    shown = client.post("/api/study/screen", json=line).json()
    assert shown["frames"][0]["headline"] == "Yellow’s turn."
    assert "colours=2,1" in shown["link"]
    assert client.post("/api/study/values", json=line).json()["summary"].startswith("Yellow can")
    assert client.post("/api/study/dials", json=line).json()["names"] == ["Yellow", "Red"]


@pytest.mark.parametrize("game", GAMES)
def test_a_typed_position_is_drawn_as_typed(client, game):
    for match in islice(random_play(game, 2), 6):
        text = game.text(match.state, full=True)
        answer = client.post("/api/study/dials", json={"game": game.about.id, "typed": text}).json()
        assert (answer["position"], answer["problem"]) == (text, "")
        assert opened(game, answer["link"]).state == match.state


@pytest.mark.parametrize(("counters", "offers"), [("4", [False, False, True]), ("3", [False] * 3)])
def test_a_swap_is_offered_after_three_losses_from_a_seat_that_cannot_win(client, counters, offers):
    offered = []
    for _game in range(3):
        match = create(client, "row-nim", ["human", "bot:5"], options={"counters": counters})
        while not (match := until(client, match, lambda m: m["to_move"] != 2))["over"]:
            match = play(client, match, "1")
        assert match["winner"] == 2
        offered.append(read(client, match, "/coach")["swap"])
    assert offered == offers


def test_two_mistakes_in_one_turn_have_different_buttons(client):
    reckless = "roll r:6 " * 7 + "roll r:1"
    match = create(client, "pig", FRIENDS, options={"dice": "d6", "goal": 50}, record=reckless)
    labels = [it["label"] for it in read(client, match, "/review")["mistakes"]]
    assert labels[:2] == ["Red’s mistake, turn 1", "Red’s mistake, turn 1 (2)"]


def test_puzzles_from_tall_piles_are_drawn_on_a_board_for_short_ones(client):
    tall = {"piles": "100,100,100"}
    found = client.post("/api/puzzles", json={"game": "nim", "options": tall}).json()
    assert {it["options"]["piles"] for it in found} == {"13,13,13"}


def test_a_puzzle_keeps_its_answers_accepts_each_and_plays_on(client):
    puzzles = {"game": "nim", "seed": 3}
    for number, puzzle in enumerate(client.post("/api/puzzles", json=puzzles).json()):
        assert set(puzzle) == {"position", "task", "seat", "options"}
        piles = [int(size) for size in puzzle["position"].split(",")]
        for pile in (pile for pile in range(3) if piles[pile]):
            left = [size - (index == pile) for index, size in enumerate(piles)]
            attempt = puzzles | {"number": number, "moves": [f"{pile + 1}:1"]}
            answer = client.post("/api/puzzles/attempt", json=attempt).json()
            assert answer["right"] == (left[0] ^ left[1] == left[2])
            assert bool(answer["reply"]) == (answer["right"] and any(left))


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("study/screen", {"game": "nim", "moves": ["9:9"]}, "no pile 9"),
        ("study/screen", {"game": "nim", "moves": ["1"] * 2001}, "moves"),
        ("study/values", {"game": "lady-luck"}, "must be thrown"),
        ("study/dials", {"game": "nim", "values": [1, 2, 101]}, "from 0 to 100"),
        ("patterns/answers", {"game": "nim", "sheet": -1}, "no such pattern"),
        ("puzzles", {"game": "pig", "options": {"players": 3}}, "two players"),
        ("puzzles/attempt", {"game": "nim", "number": 99, "moves": ["1:1"]}, "no such puzzle"),
        (
            "experiments",
            {
                "game": "pig",
                "one": {"plan": "hold-at"},
                "two": {"plan": "best"},
                "games": 2,
                "seed": 1,
            },
            "from 1 to 200",
        ),
    ],
)
def test_a_bad_request_names_its_cause(client, path, body, cause):
    answer = client.post(f"/api/{path}", json=body)
    assert answer.status_code == 400
    assert cause in answer.json()["detail"]


@pytest.mark.parametrize("game", GAMES)
def test_no_two_moves_in_explores_list_read_the_same(client, game):
    line = {"game": game.about.id, "options": game.options}
    line["moves"] = client.post("/api/study/screen", json=line).json()["moves"]
    valued = client.post("/api/study/values", json=line).json()["moves"]
    assert len({move["instruction"] for move in valued}) == len(valued) > 0


@pytest.mark.parametrize(("game", "options"), [("tapatan", {}), ("reversi", {"size": 4})])
def test_a_hints_line_is_drawn_move_by_move_to_its_end_in_the_players_colours(
    client, game, options
):
    rules = {"game": game, "options": options}
    line = client.post("/api/study/hint", json=rules).json()["line"]
    body = rules | {"moves": line, "players": ["human", "bot:2"], "badges": [2, 1]}
    frames = client.post("/api/study/line", json=body).json()
    assert len(frames) == len(line) + 1
    assert frames[0]["headline"] == "Yellow’s turn."
    assert frames[-1]["headline"].endswith("wins!")


def test_an_onlookers_review_does_not_say_who_can_always_win(client, new_browser):
    """A teacher projects a review before the class has found that out."""
    match = play(client, create(client, "row-nim", ["human"] * 2, position="4"), "1 2 1")
    assert read(client, match, "/review")["verdict"] == "The second player can always win."
    assert read(new_browser(), match, "/review")["verdict"] == "Nobody made a mistake."


def test_solved_positions_stay_in_their_set_and_nonsense_among_them_is_passed_over(client):
    def positions(*solved):
        found = client.post("/api/puzzles", json={"game": "row-nim", "solved": solved}).json()
        return [puzzle["position"] for puzzle in found]

    usual, kept = positions(), positions("17", "23", "moon", "4")
    assert {*kept} - {*usual} == {"17", "23"}
    assert (len(kept), kept) == (len(usual), sorted(kept, key=int))
    assert positions("17", "23", kept[0]) == kept
    attempt = {"game": "row-nim", "solved": ["17"], "number": positions("17").index("17")}
    replies = (client.post("/api/puzzles/attempt", json=attempt | {"moves": [it]}) for it in "12")
    assert [reply.json()["right"] for reply in replies] == [True, False]
