"""Loading a game through the routes, and inviting a friend to a seat."""

from random import Random

import pytest

from tests.classroom.driver import TWO_MOVES, ClassDriver
from tests.match_routes import act, create, play, read
from waterbug.play.live import LiveMatch, open_match
from waterbug.play.record import SKIP, LogEntry

PEOPLE = ["human", "human"]


def test_a_loaded_game_is_stored_and_can_be_played_on_and_undone(client):
    match = create(client, "reversi", PEOPLE, record="1. F5 D6 2. C3")
    assert (match["moves"], match["version"], match["to_move"]) == (["f5", "d6", "c3"], 3, 2)
    match = act(client, act(client, play(client, match, "d3"), "undo").json(), "undo").json()
    assert match["record"] == "f5d6"
    record = client.portal.call(client.app.state.services.store.matches.load, match["id"])
    assert LiveMatch.replayed(record).match.moves == ["f5", "d6"]


def test_a_records_dice_fall_as_written_and_the_next_are_thrown(client):
    match = create(client, "pig", PEOPLE, record="[Rules pig dice=d6] roll r:6 hold roll")
    assert (match["moves"][:4], len(match["moves"])) == (["roll", "r:6", "hold", "roll"], 5)
    assert create(client, "pig", PEOPLE, record=match["record"])["moves"] == match["moves"]


def test_whoever_loads_a_game_has_the_next_choice_against_their_opponent(client):
    def players(game, record):
        return create(client, game, record=record, opponent="bot:1")["players"]

    assert players("chopsticks", "1,1/1,1/1,1 l-2r") == ["bot:1", "human", "bot:1"]
    assert players("reversi", "XO--XO---------- X c1") == ["human", "bot:1"]  # O must pass.


def test_a_finished_game_loads_but_only_a_played_one_is_tallied(client):
    loaded = create(client, "row-nim", PEOPLE, record="[Position 3] 2 1")
    assert loaded["winner"] == 1
    assert client.get(f"/review/{loaded['id']}").status_code == 200
    assert read(client, loaded, "/tally")["games"] == 0
    play(client, act(client, loaded, "rematch").json(), "2 1")
    assert read(client, loaded, "/tally")["games"] == 1


def test_a_game_that_a_pupil_loads_is_no_result_of_their_class(new_browser):
    driver = ClassDriver(new_browser, children=2)
    driver.round(**TWO_MOVES)
    assert create(driver.pupils[1], players=PEOPLE, record="1 1", **TWO_MOVES)["over"]
    assert len(driver.do("GET /results.csv").text.splitlines()) == 1


def test_after_a_skipped_turn_the_record_is_of_where_the_game_stands():
    live = LiveMatch.new("teacher", open_match("bizz-buzz", {"players": 3}, None), ["human"] * 3)
    for entry in (LogEntry("move", "1"), SKIP):
        live = live.apply(entry, Random(0))
    assert live.describe("teacher")["record"] == "[Rules bizz-buzz players=3] [Position 2 seat=3]"


def test_a_record_that_cannot_be_loaded_says_why(client):
    too_long = "roll r:1 " * 10_000 + "roll"
    for record, why in [
        ("roll r:6 stay", "Move 3, “stay”"),
        (" \n", "nothing"),
        (too_long, "20,000"),
    ]:
        body = {"game": "pig", "options": {"dice": "d6"}, "record": record}
        answer = client.post("/api/matches", json=body)
        assert (answer.status_code, why in answer.json()["detail"]) == (400, True)


def test_the_longest_match_reloads_its_own_record(client):
    longest = "[Rules pig] " + "roll r:razorback,razorback roll r:plain,dot " * 5_000
    match = create(client, "pig", PEOPLE, record=longest)
    again = client.post("/api/invitations", json={"game": "pig", "record": match["record"]})
    assert len(again.json()["moves"]) == 20_000


def test_a_stated_size_is_kept_and_an_unstated_one_is_found(client):
    body = {"game": "reversi", "record": "f5d6"}
    refused = client.post("/api/matches", json=body | {"options": {"size": 6}})
    assert (refused.status_code, "not 6 × 6" in refused.json()["detail"]) == (400, True)
    assert create(client, "reversi", record="c2b4")["options"] == {"size": "6"}


def test_whoever_invites_a_friend_keeps_the_seat_and_colour_that_they_chose(client):
    def invite(**body):
        return client.post("/api/invitations", json={"game": "nim", **body})

    for seat in (1, 2) * 5:
        match = invite(seat=seat, badges=[2, 1]).json()
        assert (match["my_seats"], match["badges"]) == ([seat], [2, 1])
    assert invite(seat=3).json() == {"detail": "Choose a seat from 1 to 2."}


@pytest.mark.parametrize(("game", "moves"), [("tapatan", "a1 b2"), ("reversi", "f5 d6")])
def test_a_copied_record_and_a_shared_link_keep_the_colours(client, game, moves):
    match = play(client, create(client, game, ["human"] * 2, badges=[2, 1]), moves)
    screen = read(client, match, "/screen")
    loaded = create(client, game, record=screen["record"])
    assert (loaded["badges"], loaded["moves"]) == ([2, 1], moves.split())
    assert '"badges": [2, 1]' in client.get(screen["link"]).text


def test_colours_that_do_not_fit_the_game_are_refused(client):
    answer = client.post("/api/matches", json={"game": "span", "record": "a1 {colours 2,2}"})
    assert answer.json()["detail"] == "The colours must give each number from 1 to 2 once."


def test_no_creature_is_said_to_have_made_the_moves_that_were_pasted(client):
    wipe_out = "e6 f4 e3 f6 g5 d6 e7 f5 c5"
    assert create(client, "reversi", record=wipe_out, opponent="bot:2")["players"] == ["human"] * 2
    going = create(client, "reversi", record="e6 f4", opponent="bot:2")
    assert going["players"] == ["human", "bot:2"]
    assert read(client, going, "/screen")["frames"][0]["said"].startswith("Yellow played f4")
