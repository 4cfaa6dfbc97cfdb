"""A pattern's sheet, coloured in by guessing."""

import pytest
from playwright.sync_api import expect

from tests.browser.page_actions import (
    button,
)
from tests.every_game import GAMES
from waterbug.core.patterns import sheets_of


def test_a_pattern_is_guessed_remembered_and_checked(page, check_axe):
    page.goto("/patterns/row-nim")
    button(page, "Loses").click()
    for number in ("1", "4", "6"):
        button(page, number).click()
    page.reload()
    button(page, "Check").click()
    expect(page.locator("#score")).to_have_text("Right: 2 of 3.")
    expect(button(page, "6: Loses, not right")).to_be_visible()
    expect(button(page, "7")).to_be_visible()
    check_axe(page)
    button(page, "Show all").click()
    expect(button(page, "7: Loses")).to_be_visible()
    button(page, "Check").click()
    expect(page.locator("#score")).to_have_text("Right: 2 of 3.")
    expect(button(page, "7")).to_be_visible()
    button(page, "Rub out").click()
    expect(page.locator("#score")).to_be_empty()
    button(page, "Put them back").click()
    page.reload()
    expect(page.locator('.cell[data-choice="1"]')).to_have_text(["1", "4", "6"])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.spread(4)
def test_on_a_phone_a_sheet_says_its_condition_first_and_its_cells_fit_a_finger(pooled_page, game):
    page = pooled_page((360, 600))
    sheets = sheets_of(game).patterns()
    for number in {0, len(sheets) - 1}:
        page.goto(f"/patterns/{game.about.id}?sheet={number}")
        expect(page.locator("#given")).to_have_text(sheets[number].given or sheets[number].title)
        expect(page.locator("#given")).to_be_in_viewport()
        sides = "(cells) => cells.flatMap((cell) => [cell.offsetWidth, cell.offsetHeight])"
        assert min(page.locator(".cell").evaluate_all(sides)) >= 44
        assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.same_on_site
def test_a_projector_shows_a_sheet_of_twelve_rows_whole_and_a_larger_one_drawn_small(pooled_page):
    page = pooled_page((1920, 1000))
    for sheet, rows in enumerate((12, 15)):
        page.goto(f"/patterns/wythoff?sheet={sheet}")
        expect(page.locator("#sheet tr")).to_have_count(rows)
        expect(page.locator("#overview")).to_be_visible(visible=rows > 12)
        if rows == 12:
            for cell in (page.locator(".cell").first, page.locator(".cell").last):
                expect(cell).to_be_in_viewport(ratio=0.9)
