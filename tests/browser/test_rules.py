"""Saying a rule in word cards, and what Heron does with it."""

import pytest
from playwright.sync_api import expect

import waterbug
from tests.browser.page_actions import (
    BLANK,
    FAULTS,
    button,
    by_keyboard,
    by_touch,
    fetch_json,
    follow_link,
    make_move,
    settle,
    tab_to_and_press,
    tap,
    wait_for,
)
from tests.browser.rule_cards import by_click, by_finger, by_keys, pick_cards, rule_words
from tests.browser.screenshots import differing, picture

PHONE = (390, 660)
ONE_MORE_THAN_THREES = ("remainder", 1, 3)


def coloured(page, choice=1):
    return page.locator(f'.cell[data-choice="{choice}"]').all_text_contents()


def judge(page, press=by_click):
    press(page, "#test-rule")
    wait_for(page, "#answer:is([data-holds=true], [data-holds=false])")
    return page.locator("#answer-words").text_content()


def row_of(left):
    return waterbug.Match(waterbug.game("row-nim"), str(left))


def offered(does):
    return f"#trial[open] [data-does={does}]:not([hidden], [aria-disabled=true])"


def test_by_touch_a_rule_colours_the_sheet_is_challenged_mended_and_kept(pooled_page, check_axe):
    page = pooled_page(PHONE)
    page.goto("/patterns/row-nim")
    tap(button(page, "5"))
    tap(page.get_by_role("link", name="Say a rule"))
    pick_cards(page, "remainder", 1, press=by_finger)
    assert coloured(page) == coloured(page, 0) == []
    pick_cards(page, 4, press=by_finger)
    assert coloured(page) == [str(n) for n in range(1, 36, 4)]
    expect(page.locator(".cell").last).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollHeight") == PHONE[1]
    check_axe(page)

    assert judge(page, by_finger) == "You say that 4 wins. Then start from 4, and beat me!"
    expect(button(page, "4: Wins, not right")).to_be_visible()
    tap(button(page, "Play it"))
    settle(page)
    four = picture(page)
    make_move(page, "1", by_touch, row_of(4))
    expect(page.locator("#said")).to_have_text("Heron took 2, leaving 1.")
    settle(page)
    assert differing(four, picture(page))
    make_move(page, "1", by_touch, row_of(1))
    expect(page.locator("#trial-words > *")).to_have_text(
        ["So 4 loses after all.", "Can you change your rule to fit?"]
    )
    check_axe(page, "#trial")
    tap(button(page, "Back to my rule"))
    expect(page.locator("#answer-words")).to_have_text(
        "So 4 loses after all. Pick a card in your rule to change it."
    )
    expect(page.locator("#rule .go:visible")).to_have_count(0)

    by_finger(page, "#sentence [data-slot=base]")
    pick_cards(page, 3, press=by_finger)
    expect(page.locator("#answer")).to_be_hidden()
    assert judge(page) == "All 35 cases on this sheet agree with you! That is not yet a proof."
    follow_link(page, "Try a harder sheet")
    pick_cards(page)
    assert rule_words(page) == "You lose when the number is 1 more than a multiple of 3"
    assert coloured(page) == [str(n) for n in range(1, 101, 3)]
    page.go_back()
    page.get_by_role("link", name="My guesses").click()
    expect(page.locator(".cell:not([data-choice=''])")).to_have_text(["5"])


@pytest.mark.same_on_site
def test_by_keyboard_in_spanish_parts_are_joined_denied_and_rubbed_out(pooled_page):
    page = pooled_page(locale="es")
    page.goto("/patterns/nim?rule=end")
    tab_to_and_press(page, "#to-rule")
    pick_cards(page, "ends-equal", "or", "not", "equal", press=by_keys)
    assert len(coloured(page)) == 27
    by_keys(page, "#sentence .join")
    pick_cards(page)
    expect(page.locator("#sentence .join")).to_be_focused()
    assert rule_words(page) == (
        "Pierdes cuando los dos extremos son iguales y no todos los montones son iguales"
    )
    assert coloured(page) == [f"{a},{b},{a}" for a in "123" for b in "123" if a != b]
    assert judge(page, by_keys).startswith("¡Los 27 casos")
    by_keys(page, '[data-key="word 1 0"]')
    by_keys(page, "#drop-clause")
    pick_cards(page)
    assert judge(page, by_keys).startswith("Dices que con 1, 1, 1 se pierde.")


def test_an_unfinished_rule_is_not_tested_and_one_with_strange_cards_is_put_aside(page):
    page.goto("/patterns/row-nim#say")
    pick_cards(page, "multiple")
    by_click(page, "#test-rule")
    expect(page.locator("#answer-words")).to_contain_text("Finish your rule first.")
    expect(page.locator("#word-cards button").first).to_have_text("2")
    page.evaluate(
        """async () => {
          const script = document.querySelector("script[src$='patterns.js']").src;
          const { progressForRules } = await import(new URL("study.js", script));
          progressForRules("rule number").change({ cards: { clauses: [{ of: "moon" }] } });
        }"""
    )
    page.reload()
    pick_cards(page, "odd")
    assert rule_words(page) == "You lose when the number is odd"
    page.problems.clear()


@pytest.mark.same_on_site
def test_dragging_a_sheet_narrower_lines_the_threes_up(page):
    page.goto("/patterns/row-nim#say")
    pick_cards(page, *ONE_MORE_THAN_THREES)
    lefts = "(cells) => new Set(cells.map((it) => it.getBoundingClientRect().x)).size"
    losing = page.locator('.cell[data-choice="1"]')
    assert losing.evaluate_all(lefts) == 7
    track = page.locator("#across").bounding_box()
    middle = track["y"] + track["height"] / 2
    page.mouse.move(track["x"] + track["width"] / 2, middle)
    page.mouse.down()
    page.mouse.move(track["x"] + track["width"] * 0.12, middle, steps=4)
    page.mouse.up()
    expect(page.locator("#width-words")).to_have_text("3 in a row")
    assert losing.evaluate_all(lefts) == 1
    expect(page.locator(".cell").last).to_be_in_viewport(ratio=1)
    assert page.locator(".cell").all_text_contents() == [str(n) for n in range(1, 36)]


@pytest.mark.same_on_site
def test_a_rule_plays_by_itself_until_it_breaks(new_page):
    page = new_page()
    page.goto("/patterns/row-nim#say")
    pick_cards(page, "multiple", 3)
    page.clock.install()
    by_click(page, "#watch-rule")
    wait_for(page, offered("watch"))
    by_click(page, "[data-does=watch]")
    while not page.locator("#trial-says[data-tone=broken]").count():
        page.clock.run_for(500)
    page.clock.run_for(10_000)
    settle(page)
    expect(page.locator("#trial-words")).to_contain_text("Here it breaks!")
    expect(page.locator("#said")).to_contain_text("Your Rule took")


def test_the_child_makes_the_moves_of_both_halves_of_a_proof(pooled_page):
    page = pooled_page(reduced_motion="reduce")
    page.goto("/patterns/row-nim#say")
    pick_cards(page, *ONE_MORE_THAN_THREES)
    by_keys(page, "#prove-rule")
    words, halves = page.locator("#trial-words"), []
    wait_for(page, "#trial[open]")
    while (title := page.locator("#trial-title").text_content()) != "You proved it!":
        left = int(words.text_content().split()[3])
        halves.append(title)
        expect(page.locator("#trial-aim")).to_contain_text("is 1 more than a multiple of 3")
        assert (title == "Proof, first half") == (left % 3 == 1)
        wait_for(page, ".proof:not(.moved) #game:not([data-working])")
        if left % 3 != 1:
            make_move(page, str((left - 1) % 3), by_keyboard, row_of(left))
            expect(words).to_contain_text(f"Yes! So {left} does win.")
        elif len(halves) == 1:
            for move, said in (("1", "Now try another"), ("1", "You have tried"), ("2", "Every")):
                wait_for(page, ".proof:not(.moved) #game:not([data-working])")
                make_move(page, move, by_keyboard, row_of(left))
                expect(words).to_contain_text(said)
        else:
            make_move(page, "2", by_keyboard, row_of(left))
            by_keys(page, "[data-does=show]")
            expect(words).to_contain_text(f"So {left} does lose.")
        expect(button(page, "Next one")).to_be_focused()
        page.keyboard.press("Enter")
    assert halves == ["Proof, first half"] * 2 + ["Proof, second half"] * 3
    expect(words).to_contain_text("Losing numbers are 3 apart")
    page.keyboard.press("Enter")
    expect(page.locator("#prove-rule")).to_be_focused()
    proved = "You have proved your rule on this sheet!"
    expect(page.locator("#answer-words")).to_have_text(proved)
    by_keys(page, "#watch-rule")
    wait_for(page, "#trial[open]")
    page.keyboard.press("Escape")
    expect(page.locator("#answer-words")).to_have_text(proved)
    assert judge(page) == proved
    page.locator("#rule").get_by_role("button", name="3").first.click()
    pick_cards(page, 4)
    assert judge(page).startswith("You say that 4 wins.")
    by_click(page, "#sentence [data-slot=base]")
    pick_cards(page, 3)
    assert judge(page) == proved


def test_heron_waits_until_the_start_has_been_seen_and_back_shuts_the_board(page):
    page.goto("/patterns/row-nim")
    page.locator("#to-rule").click()
    pick_cards(page, "odd")
    judge(page)
    by_click(page, "#accept")
    expect(button(page, "Go on, Heron")).to_be_focused()
    expect(page.locator("#trial-words")).to_contain_text("Press “Go on, Heron” when you are ready.")
    page.keyboard.press("Enter")
    expect(page.locator("#said")).to_have_text("Heron took 2, leaving 1.")
    expect(page.locator("#trial-words")).not_to_contain_text("Press")
    page.go_back()
    expect(page.locator("#trial")).to_be_hidden()


def test_a_count_stops_at_the_number_in_dispute(page):
    page.goto("/patterns/bizz-buzz#say")
    pick_cards(page, "odd")
    judge(page)
    by_click(page, "#accept")
    settle(page)
    make_move(page, "1", match=waterbug.Match(waterbug.game("bizz-buzz")))
    expect(page.locator("#trial-words")).to_contain_text("Your rule is wrong about 1. Say 1.")
    expect(button(page, "Back to my rule")).to_be_visible()


@pytest.mark.parametrize(
    ("path", "cards"),
    [
        ("nim?rule=adjacent", ["total", "even"]),
        ("wythoff", ["gap", "equal", 1]),
        ("span", ["rows", "odd"]),
        ("chopsticks", ["mine", "less", "theirs"]),
        ("bizz-buzz", ["multiple", 6]),
        ("pig?goal=20", ["turn", "more", 1]),
        ("lady-luck", ["face", "more", 1]),
    ],
)
@pytest.mark.spread(4)
def test_each_kind_of_wrong_rule_is_seen_to_break_on_a_phone(pooled_page, path, cards):
    page = pooled_page(PHONE, "reduce", locale="es")
    page.goto(f"/patterns/{path}#say")
    pick_cards(page, *cards)
    judge(page)
    expect(page.locator("#answer")).to_have_attribute("data-holds", "false")
    if page.locator("#prove-rule").is_hidden() and "bizz" not in path:
        share = page.locator("#share .won").count()
        expect(page.locator("#answer-words")).to_contain_text(f"Ganó {share} de cada 100.")
    assert page.evaluate(FAULTS) == []
    by_click(page, "#watch-rule")
    wait_for(page, f"{offered('forward')}, {offered('done')}")
    while not page.locator("#trial-says[data-tone=broken]").count():
        by_click(page, offered("forward"))
        settle(page)
    assert page.evaluate(FAULTS) == []
    expect(page.locator("#refusal")).to_be_empty()
    for part in ("#trial-words", "#drawing svg", "[data-does=back]"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


@pytest.mark.server_only("A class")
def test_a_teacher_who_picks_a_variation_sends_the_class_to_a_sheet_where_it_differs(page):
    page.goto(BLANK)
    code = fetch_json(page, "/api/classes", {})["code"]
    page.goto(f"/teach/{code}?game=nim&activity=patterns")
    button(page, "End Nim").click()
    with page.expect_response(lambda it: it.request.method == "POST"):
        page.locator("#begin").click()
    page.goto(page.locator("#now a[href^='/patterns']").get_attribute("href"))
    expect(page.locator("#given")).to_have_text("Three piles")
