"""Homework, as a teacher sets it and a child does it. In Nim in a Row, 1, 4, 7 and so on lose."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import waterbug
from tests.browser.ladder_actions import click, say_rule
from tests.browser.page_actions import (
    FAULTS,
    button,
    by_touch,
    fetch_json,
    make_move,
    tab_to_and_press,
    tap,
    wait_for,
)

PHONE = (390, 660)
ROW = waterbug.game("row-nim")


def go(page, selector, ready):
    with page.expect_navigation():
        tap(page.locator(selector).first)
    wait_for(page, ready)


def go_by_keys(page, selector, ready):
    with page.expect_navigation():
        tab_to_and_press(page, selector)
    wait_for(page, ready)


def leave_one_more_than_threes(page):
    wait_for(page, "#game:not([data-working]) #status.yours")
    left = page.locator("#targets button").count()
    make_move(page, str((left - 1) % 3), by_touch, waterbug.Match(ROW, str(left)))


def hand_in(child, number):
    child.fill("#number", number)
    tap(child.locator("#get-code"))
    expect(child.locator("#not-me")).to_have_text(f"I am not number {number}")
    expect(child.locator("#result")).to_contain_text(f"the code for number {number}.")
    return child.inner_text("#code")


def test_homework_goes_from_a_teacher_to_two_children_and_back(page, new_page, check_axe):
    page.goto("/homework")
    check_axe(page)
    go_by_keys(page, "[href$='game=row-nim']", "#tray")
    for key in ("last-one", "p1", "s0"):
        tab_to_and_press(page, f"[data-item='row-nim.{key}']")
    expect(page.locator("#count")).to_have_text("Chosen: 3 of up to 8")
    check_axe(page)
    go_by_keys(page, "#make", ".qr svg")

    child, back = new_page(PHONE), ("#to-homework", "#items [href]")
    child.goto(page.input_value("#link"))
    wait_for(child, "#items [href]")
    go(child, "#items .next", "#hand")
    leave_one_more_than_threes(child)
    tap(button(child, "Next one"))
    leave_one_more_than_threes(child)
    wait_for(child, "#next-stage:not([hidden])")
    go(child, "#next-stage", "#items .done")
    go(child, "#items .next", "#numbers [aria-label]")
    leave_one_more_than_threes(child)
    wait_for(child, "#numbers .solved")
    go(child, *back)
    go(child, "#items li:last-child a", ".cell")
    for count in (2, 3, 4):
        tap(child.locator(".cell").nth(count - 1))
    check_axe(child, "header")
    go(child, *back)
    expect(child.locator(".how")).to_have_text(["3 stars", "1 of 10 solved", "2 of 35 right"])
    first = hand_in(child, "7")
    check_axe(child)
    assert child.evaluate(FAULTS) == []

    tap(child.locator("#not-me"))
    check_axe(child)
    tap(child.get_by_text("I typed my number wrong"))
    assert hand_in(child, "8") != first
    tap(child.locator("#not-me"))
    tap(child.get_by_text("I am another child"))
    expect(child.locator("#summary")).to_have_text("Tap one to begin.")
    go(child, "#items li:last-child a", ".cell")
    tap(child.locator(".cell").nth(4))
    go(child, *back)
    second = hand_in(child, "12")

    page.focus("#codes")
    for code in (first.lower(), "K7XM-4PRT", second):
        page.keyboard.type(code + "\n")
    expect(page.locator("#marks tbody th")).to_have_text(["7", "12"])
    expect(page.locator("#refused")).to_contain_text("K7XM-4PRT has a mistake")
    expect(page.locator("#codes")).to_have_value("K7XM-4PRT\n")
    check_axe(page)
    page.set_viewport_size({"width": 1366, "height": 620})
    page.goto(page.url)
    expect(page.locator("#marks tbody tr").last).to_be_in_viewport(ratio=0.9)
    with page.expect_download() as download:
        tab_to_and_press(page, "#download")
    rows = Path(download.value.path()).read_text("utf-8-sig").splitlines()
    assert rows[1].startswith("7,3 stars,1 of 10 solved,2 of 35 right,1,")
    assert rows[2].startswith("12,Not done yet,Not done yet,1 of 35 right,0,")
    tab_to_and_press(page, "[aria-label='Remove number 7']")
    tab_to_and_press(page, "#confirm .go")
    expect(page.locator("#marks tbody th")).to_have_text(["12"])
    go_by_keys(page, "[href$='/slips']", ".qr svg")
    check_axe(page)


@pytest.mark.server_only("A class")
def test_a_class_takes_codes_for_homework_that_was_set_elsewhere(page, new_page, check_axe):
    child = new_page()
    child.goto("/homework")
    link = fetch_json(child, "/api/homework", {"items": "nim.copy"})["link"]
    sent = fetch_json(child, f"/api/homework/{link}/list", {"number": 1})["hand_in"]
    page.goto("/teach")
    code = fetch_json(page, "/api/classes", {"name": "4B"})["code"]
    fetch_json(child, f"/api/classes/{code}/join", {"number": None})
    other = new_page()
    other.goto("/")
    fetch_json(other, f"/api/classes/{code}/join", {"number": None})
    page.evaluate(f"localStorage['waterbug names {code}'] = JSON.stringify([['2', '<b>Ana']])")
    page.goto(f"/teach/{code}/homework")
    page.fill("#pasted-link", f"https://school.example/math/#/homework/{link}")
    go_by_keys(page, "#find button", "#missing")
    page.fill("#codes", f"https://school.example/math/#{sent}")
    tab_to_and_press(page, "#enter button")
    expect(page.locator("#proposed option:checked")).to_have_text(re.compile(r"^1 · \w+ \w+$"))
    expect(page.locator("#marks")).to_be_hidden()
    page.select_option("#proposed select", "2")
    expect(page.locator("#proposed option:checked")).to_have_text(re.compile(r"2 · <b>Ana · \w+"))
    check_axe(page)
    tab_to_and_press(page, "#whose .go")
    expect(page.locator("#marks tbody th")).to_have_text("2 <b>Ana Gave number 1")
    expect(page.locator("#missing > span:visible")).to_have_text(re.compile(r"^1 \w+"))
    expect(page.locator("#whose")).to_be_hidden()
    check_axe(page)


def test_a_rule_that_held_still_counts_after_its_cards_are_changed(new_page):
    page = new_page(PHONE)
    page.goto("/homework")
    page.goto(f"/homework/{fetch_json(page, '/api/homework', {'items': 'row-nim.s0'})['link']}")
    go(page, "#items [href]", ".cell")
    click(page, "#to-rule")
    say_rule(page, click, {"of": "n", "test": "remainder", "number": 1, "base": 3})
    wait_for(page, "#answer[data-holds=true]")
    expect(page.get_by_role("link", name="Done! Back to my homework")).to_be_in_viewport()
    tap(button(page, "Add a part: and"))
    tap(page.locator("#to-guesses"))
    wait_for(page, "#to-rule")
    go(page, "#to-homework", "#items [href]")
    expect(page.locator(".how")).to_have_text("Found a rule")
