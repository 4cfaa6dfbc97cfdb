"""Homework from its link to a class's record. In Nim in a Row, 1, 4, 7 and so on lose."""

import csv
import io
import json
import re

import pytest
import segno

from tests.classroom.driver import ClassDriver, ok
from waterbug.api.homework import checklist, teacher

ROW = {"game": "row-nim", "options": {"counters": "15", "last": "loses", "take": "1,2"}}
LOSES = {str(count - 1): int(count % 3 == 1) for count in range(1, 36)}
RULE = {"clauses": [{"of": "n", "test": "remainder", "number": 1, "base": 3}]}
ODD = {"clauses": [{"of": "n", "test": "odd"}]}


def set_homework(browser, items="row-nim.last-one.p1.s0"):
    return ok(browser.post("/api/homework", json={"items": items}))["link"]


def look(browser, link, **body):
    return ok(browser.post(f"/api/homework/{link}/list", json=body))


def words(browser, link, **body):
    return [line["words"] for line in look(browser, link, **body)["lines"]]


def enter(browser, link, text, under="/api"):
    return ok(browser.post(f"{under}/homework/{link}/codes", json={"text": text}))


def table(reply):
    return {row["number"]: [cell["words"] for cell in row["cells"]] for row in reply["rows"]}


def save(browser, name, changes, *scope):
    topic = json.dumps([name, ROW, *scope], separators=(",", ":"))
    ok(browser.patch("/api/progress", json={"topic": topic, "changes": changes}))


def pass_stage(browser, scope=""):
    where = {"game": "row-nim", "stage": "last-one", "scope": scope}
    screen = ok(browser.post("/api/ladders/screen", json=where))
    steps = ["next"] * (screen["state"] == "done") + ["1", "heron", "next", "2", "heron"]
    for step in steps:
        asked = {"step": "move", "move": step} if step.isdigit() else {"step": step}
        body = where | asked | {"version": screen["version"]}
        screen = ok(browser.post("/api/ladders/step", json=body))
    assert screen["stars"] == 3


def test_the_list_follows_real_progress_and_its_code_tells_the_teacher(new_browser):
    adult, child = new_browser(), new_browser()
    link = set_homework(adult)
    assert words(child, link) == ["Not done yet"] * 3
    assert look(child, link)["code"] is None
    pass_stage(child)
    save(child, "puzzles 1", {"3": True, "5": True})
    save(child, "pattern 0", LOSES | {"0": 0, "1": None})
    partly = look(child, link, number=7)
    assert [line["done"] for line in partly["lines"]] == [True, False, False]
    save(child, "pattern 0", LOSES)
    later = look(child, link)

    assert table(enter(adult, link, partly["code"])) == {
        7: ["3 stars", "2 of 10 solved", "33 of 35 right"]
    }
    for text in (f"https://school.example/#{later['hand_in']}", partly["code"]):
        reply = enter(adult, link, text)
        assert table(reply) == {7: ["3 stars", "2 of 10 solved", "35 of 35 right"]}
        assert "same number: 7" in reply["notes"][1]
    file = adult.get(f"/api/homework/{link}/codes.csv?separator=;").content
    _heads, row = csv.reader(io.StringIO(file.decode("utf-8-sig")), delimiter=";")
    assert row == ["7", "3 stars", "2 of 10 solved", "35 of 35 right", "2", later["code"]]
    assert ok(child.get(f"/api/homework/{link}/codes"))["rows"] == []
    assert ok(adult.delete(f"/api/homework/{link}/codes/7"))["rows"] == []


@pytest.mark.parametrize(
    ("saved", "said"),
    [
        ({"cards": RULE}, "Found a rule"),
        ({"cards": ODD, "held 0": RULE}, "Found a rule"),
        ({"cards": {"clauses": [{}]}, "proved 0": RULE}, "Found a rule"),
        ({"cards": ODD, "held 0": ODD, "proved 0": True}, "1 of 35 right"),
        ({"cards": {"clauses": [{"of": "piles"}]}}, "1 of 35 right"),
    ],
)
def test_a_rule_finishes_a_pattern_only_if_it_holds(client, saved, said):
    link = set_homework(client, "row-nim.s0")
    look(client, link)
    save(client, "pattern 0", {"0": 1})
    save(client, "rule number", saved)
    (row,) = enter(client, link, look(client, link, number=1)["code"])["rows"]
    assert row["cells"] == [{"words": said, "done": said == "Found a rule"}]


def test_a_rule_counts_for_the_child_who_said_it(client):
    save(client, "rule number", {"cards": RULE})
    link = set_homework(client, "row-nim.s0")
    assert words(client, link) == ["Done earlier"]
    assert words(client, link, child=2) == ["Not done yet"]
    save(client, "rule number", {"cards": RULE}, f"{link[:6]}-2")
    assert words(client, link) == ["Found a rule"]


def test_the_home_page_says_what_is_done_and_judges_nothing(client, monkeypatch):
    link = set_homework(client, "row-nim.last-one.s0")
    look(client, link)
    assert "2 things to do" in client.get("/").text
    save(client, "pattern 0", LOSES)
    look(client, link)
    monkeypatch.delattr("waterbug.api.homework.items.cell_answers")
    assert "1 of 2 done" in client.get("/").text
    pass_stage(client)
    for address in ("/", "/homework"):
        assert "All done! Now hand it in." in client.get(address).text


def test_children_on_a_device_have_names_and_numbers_that_cannot_be_confused(client):
    link = set_homework(client)
    look(client, link, number=2)
    assert look(client, link, child=2)["children"] == ["First child: number 2", "Second child"]
    refused = client.post(f"/api/homework/{link}/list", json={"number": 2})
    assert "Number 2 has a list here already" in refused.json()["detail"]


def test_a_homeworks_name_heads_its_page_and_names_its_file(client):
    link = set_homework(client)
    ok(client.patch(f"/api/homework/{link}", json={"label": '4B "año"/1 数'}))
    assert re.search("<h1>[^\n]*4B [^\n]*</h1>", client.get(f"/homework/{link}/teacher").text)
    header = client.get(f"/api/homework/{link}/codes.csv").headers["content-disposition"]
    assert header.endswith('"waterbug-homework-4B-ano-1.csv"')


def test_earlier_work_counts_and_says_so_until_it_is_done_again(client):
    pass_stage(client)
    link = set_homework(client, "row-nim.last-one")
    assert table(enter(client, link, look(client, link, number=1)["code"])) == {1: ["Done earlier"]}
    pass_stage(client)
    assert table(enter(client, link, look(client, link)["code"])) == {1: ["3 stars"]}


def test_two_children_on_a_device_do_not_get_each_others_work(client):
    link = set_homework(client, "row-nim.last-one.p1")
    look(client, link, number=4)
    save(client, "puzzles 1", {"3": True})
    second = look(client, link, child=2, number=9)
    scope = re.search(r'"scope": "(.+?)"', client.get(second["lines"][0]["address"]).text)[1]
    pass_stage(client, scope)
    assert words(client, link) == ["3 stars", "Not done yet"]
    assert words(client, link, child=1) == ["Not done yet", "1 of 10 solved"]
    assert look(client, link)["numbers"] == [4, 9]
    for child in range(3, 7):
        look(client, link, child=child)
    refused = client.post(f"/api/homework/{link}/list", json={"child": 7})
    assert "limit is 6 children" in refused.json()["detail"]


def test_each_item_opens_with_a_way_back(client):
    link = set_homework(client, "row-nim.last-one.say-the-rule_nim.rule=end.p2.s1")
    for line in look(client, link)["lines"]:
        assert f'href="/homework/{link}?child=1"' in client.get(line["address"]).text


def test_homework_is_listed_once_it_is_opened_and_until_it_is_put_away(new_browser):
    link, child = set_homework(new_browser()), new_browser()

    def listed():
        return f'href="/homework/{link}"' in child.get("/homework").text

    assert child.get(f"/homework/{link}").is_success
    assert not listed()
    look(child, link, number=3)
    assert listed()
    ok(child.delete(f"/api/homework/{link}/list"))
    assert not listed()
    assert look(child, link)["numbers"] == [3]


def test_the_oldest_is_forgotten_by_a_child_and_never_by_a_teacher(client, monkeypatch):
    monkeypatch.setattr(checklist, "MOST_REMEMBERED", 2)
    monkeypatch.setattr(teacher, "MOST_SET", 3)
    links = [set_homework(client, "nim.copy") for _class in range(3)]
    for link in links:
        look(client, link)
    page = client.get("/homework").text
    assert [f'/{link}"' in page for link in links] == [False, True, True]
    assert "limit is 3" in client.post("/api/homework", json={"items": "nim.copy"}).text
    enter(client, links[0], look(client, links[0], number=1)["code"])
    ok(client.delete(f"/api/homework/{links[0]}"))
    assert ok(client.get(f"/api/homework/{links[0]}/codes"))["rows"] == []
    assert set_homework(client)


def test_a_refused_code_says_why_and_is_given_back(client):
    link, other = set_homework(client), set_homework(client)
    code = look(client, other, number=2)["code"]
    reply = enter(client, link, f"{code}\nK7XM-4PRT")
    assert reply["problems"] == [
        f"{code} is a code for another homework.",
        "K7XM-4PRT has a mistake in it. Check each letter.",
    ]
    assert (reply["rows"], reply["left"].split()) == ([], [code, "K7XM-4PRT"])
    assert "no code" in enter(client, link, "Good morning")["problems"][0]


@pytest.mark.parametrize(
    ("items", "why"),
    [
        ("", "1 to 8"),
        ("nim.s0.s1.s2.s3.s4.s5.s6.s7.copy", "1 to 8"),
        ("nim.s8", "does not"),
        ("nim.piles=9.p1", "does not"),
        ("nim.rule=end.copy", "does not"),
        ("chess.p1", "chess"),
    ],
)
def test_what_cannot_be_set_is_refused(client, items, why):
    assert why in client.post("/api/homework", json={"items": items}).json()["detail"]


def test_a_label_stays_text_and_damaged_progress_is_passed_over(client):
    link = set_homework(client)
    ok(client.patch(f"/api/homework/{link}", json={"label": "<b>4B"}))
    for topic in ("homework set", "homework opened", f"homework codes {link}"):
        changes = {"x": {"time": 1, "first": 1}, "y": [1], "3": "K7XM"}
        ok(client.patch("/api/progress", json={"topic": topic, "changes": changes}))
    for address in ("/homework", f"/homework/{link}/teacher"):
        assert "&lt;b&gt;4B" in client.get(address).text
    assert ok(client.get(f"/api/homework/{link}/codes"))["rows"] == []


def test_the_qr_code_is_of_the_address_that_the_page_sends(client):
    url = f"https://school.example/math/#/homework/{set_homework(client)}"
    path = re.search(r' d="([^"]+)"', segno.make_qr(url, error="m").svg_inline())[1]
    assert path in ok(client.post("/api/homework/qr", json={"url": url}))["svg"]
    assert client.post("/api/homework/qr", json={"url": "https://a.example"}).status_code == 400


def test_a_lesson_leads_to_homework_under_its_own_rule(client):
    address = re.search(r'href="(/homework\?[^"]+)"', client.get("/lessons/nim?rule=end").text)[1]
    offered = re.findall('data-item="([^"]+)"', client.get(address.replace("&amp;", "&")).text)
    assert offered[0] == "nim.rule=end.p1"


def test_a_list_tells_nothing_of_guesses_while_a_teacher_has_checking_off(new_browser):
    driver = ClassDriver(new_browser, 1)
    link, child = set_homework(driver.teacher), driver.pupils[1]
    save(child, "pattern 0", {"0": 1})
    driver.round("row-nim")
    assert ok(child.get("/api/study/switches"))["checking"] is False
    assert child.post(f"/api/homework/{link}/list", json={}).status_code == 403


def confirm(driver, link, children):
    path = f"{driver.path}/homework/{link}/records"
    return driver.teacher.post(path, json={"children": children})


def test_a_code_goes_only_to_the_child_whom_the_teacher_confirms(new_browser):
    driver, home = ClassDriver(new_browser, 3), new_browser()

    def set_and_enter():
        link = set_homework(driver.teacher)
        codes = [look(home, link, number=number)["code"] for number in (1, 2, 3, 27)]
        reply = enter(driver.teacher, link, " ".join(codes), driver.path)
        assert reply["rows"] == ok(driver.do(f"GET /homework/{link}/codes"))["rows"] == []
        return link, codes, {it["number"]: it["child"] for it in reply["proposed"]}

    link, (one, two, three, late), proposed = set_and_enter()
    assert proposed == {1: 1, 2: 2, 3: 3, 27: None}
    for wrong in ({one: 1, two: 1}, {one: 4}, {"K7XM-4PRT": 1}):
        assert confirm(driver, link, wrong).status_code in (400, 404)
    assert [*table(ok(confirm(driver, link, {one: 1})))] == [1]
    rows = ok(confirm(driver, link, {one: 3, late: 2}))["rows"]
    assert [(row["number"], row["code"]) for row in rows] == [(2, late), (3, one)]
    assert "two numbers, 1 and 3" in confirm(driver, link, {three: 3}).json()["detail"]
    assert set_and_enter()[2] == {1: 3, 2: None, 3: None, 27: 2}


def test_a_class_records_a_code_once_as_self_reported(new_browser):
    driver, home = ClassDriver(new_browser, 2), new_browser()
    url = f"https://school.example/#/homework/{set_homework(new_browser(), 'row-nim.last-one.p1')}"
    link = ok(driver.teacher.post("/api/homework/find", json={"url": url}))["link"]
    begun = look(home, link, number=2)["code"]
    pass_stage(home)
    passed = look(home, link)["code"]

    def work():
        rows = csv.DictReader(io.StringIO(driver.do("GET /work.csv").content.decode("utf-8-sig")))
        columns = ("number", "activity", "question", "answer", "right", "judged")
        return [[row[column] for column in columns] for row in rows]

    for code in (begun, passed, passed, begun):
        ok(confirm(driver, link, {code: 2}))
    assert work() == [
        ["2", "homework-self-reported", "The last one", "3 stars", "yes", "no"],
        ["2", "homework-self-reported", "Puzzle set 1", "Not done yet", "", "no"],
    ]
    assert "Homework (self-reported)" in driver.do("GET /work-spreadsheet.csv").text
    record = driver.do("GET /records/2").text
    assert "Reported 1 of 2 homework tasks" in record
    assert "Homework (self-reported)" in record
    assert "1 code in the record" in driver.teacher.get(f"/teach/{driver.code}/homework").text
    ok(driver.do(f"DELETE /homework/{link}/codes/2"))
    assert work() == []


def test_a_class_with_no_children_says_where_codes_can_go(new_browser):
    driver = ClassDriver(new_browser, 0)
    here = f"/teach/{driver.code}/homework"
    assert f'href="{here}"' in driver.teacher.get(f"/teach/{driver.code}/children").text
    assert "nobody has joined this class yet" in driver.teacher.get(here).text
