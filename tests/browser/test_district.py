"""A lesson through Caddy, over two servers on PostgreSQL, set up as in `deploy/`."""

import re
from types import SimpleNamespace
from urllib.parse import urlsplit

import psycopg
import pytest
from playwright.sync_api import expect

from tests.browser.page_actions import (
    button,
    by_touch,
    follow_link,
    local_match,
    make_move,
    play_on,
    settle,
    state,
)
from tests.commands import eventually
from tests.district.servers import DEPLOY, KEY, caddy, servers, status_of
from tests.playing import taps_for
from tests.postgres import PASSWORD, free_port

pytestmark = pytest.mark.server_only("Several servers")

CLASS_NAME, NEW_NAME = "Ms Wiśniewska’s Year 5", "Ms Wiśniewska’s Year 6"


@pytest.fixture
def district(postgres, tmp_path):
    url, database = f"http://127.0.0.1:{free_port()}", postgres.new_database()
    with psycopg.connect(database, autocommit=True) as connection:
        compose, name = (DEPLOY / "compose.yaml").read_text(), connection.info.dbname
        for setting in re.findall(r"- --(log_\w+=\w+)", compose):
            connection.execute(f"ALTER DATABASE {name} SET {setting}")
    logged = postgres.log.stat().st_size
    with (
        servers(2, database, tmp_path, f"--public-url={url}", "--metrics-port=0") as both,
        caddy(url, both, tmp_path) as log,
    ):

        def logs():
            own = [log.read_text(), postgres.log.read_bytes()[logged:].decode()]
            return "".join([*own, *(server.log for server in both)])

        yield SimpleNamespace(url=url, database=database, servers=both, logs=logs)


def move(child, text):
    expect(child.locator("#headline")).to_have_text("Your turn!")
    settle(child)
    make_move(child, text, by_touch)


def test_a_lesson_outlasts_a_drained_server_and_an_absent_database(district, postgres, new_page):
    teacher = new_page((1366, 620), base_url=district.url)
    teacher.goto("/teach")
    teacher.locator("#name").fill(CLASS_NAME)
    teacher.locator("#key").fill(KEY)
    button(teacher, "Make a class").click()
    link = teacher.locator("[data-copy]").get_attribute("data-copy")
    one, two, three = children = [new_page((390, 660), base_url=district.url) for _ in range(3)]
    for number, child in enumerate(children, 1):
        child.goto(link)
        button(child, "Join!").click()
        expect(child.locator("main .numbers b")).to_have_text(str(number))
    expect(teacher.locator("#head-count")).to_have_text("3 children are here")

    # Whoever takes the last counter loses. The third child plays a bot.
    teacher.goto("/teach?game=row-nim&counters=7&activity=round")
    teacher.get_by_label("Partners").select_option("hand")
    for number in "123":
        teacher.locator("#unplaced").get_by_text(number, exact=True).click()
    button(teacher, "Start").click()
    move(one, "1")
    move(three, "2")
    for server in district.servers:
        assert server.metric("waterbug_request_seconds_count") > 10
        eventually(lambda server=server: server.metric("waterbug_children") == 3)

    staying, going = sorted(district.servers, key=lambda it: it.metric("waterbug_sockets"))
    assert going.metric("waterbug_sockets")
    going.process.terminate()
    eventually(lambda: status_of(f"{going.url}/readyz") != 200)
    move(two, "1")
    assert going.process.wait(120) == 0
    move(one, "1")
    eventually(lambda: staying.metric("waterbug_sockets") >= len([teacher, *children]))

    expect(two.locator("#headline")).to_have_text("Your turn!")
    settle(two)
    choose, take = taps_for(local_match(state(two)), "1")
    with postgres.away():
        none_ready = f'"status_code":503,"host":"{urlsplit(staying.url).netloc}"'
        eventually(lambda: none_ready in district.logs())
        by_touch(two, choose)
        settle(two)
        by_touch(two, take)
        expect(two.locator("#connection")).to_contain_text("saved")
    # The page sends the move again by itself.
    move(one, "2")
    move(two, "1")
    expect(one.locator("#headline")).to_have_text("You win!")
    game = state(two)
    assert game["moves"] == ["1", "1", "1", "1", "2", "1"]
    expect(teacher.locator("#wall .ending")).to_contain_text("wins!")
    play_on(three, 4, by_touch)
    expect(teacher.locator("#wall .ending")).to_have_count(2)
    nickname = re.search(r"#1 (\w+ \w+)", teacher.locator("#wall").inner_text())[1]
    follow_link(teacher, "Settings")
    button(teacher, "End the lesson").click()
    for child in children:
        expect(child.get_by_text("The lesson is over.")).to_be_visible()

    # PostgreSQL's complaint of this fault quotes the whole row.
    with psycopg.connect(district.database) as connection:
        connection.execute("ALTER TABLE classes ADD CONSTRAINT faulty CHECK (false) NOT VALID")
    code = link.rpartition("/")[2]
    assert teacher.request.patch(f"/api/classes/{code}", data={"name": NEW_NAME}).status == 500
    eventually(lambda: "CheckViolation" in staying.log)
    assert 'constraint "faulty"' in district.logs()
    cookies = [it["value"] for page in (teacher, one) for it in page.context.cookies()]
    said = district.logs() + staying.metrics_text()
    for private in ("niewska", code, game["id"], nickname, KEY, PASSWORD, *cookies):
        assert private not in said
    for page in (teacher, *children):
        page.problems[:] = [it for it in page.problems if not re.search("507|WebSocket", it)]
