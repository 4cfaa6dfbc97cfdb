"""Refuting a claim, and being challenged by Heron."""

import pytest
from playwright.sync_api import expect

from tests.browser.page_actions import (
    by_keyboard,
    by_touch,
    follow_link,
    settle,
    tab_to_and_press,
    tap,
    wait_for,
)
from tests.browser.test_accessibility import check_usable

PHONE = (390, 660)


def use(page, touch, *keys):
    for key in keys:
        settle(page)
        touch(page, key)
    settle(page)


def test_a_claim_is_refuted_by_touch_and_its_card_stays_ticked(pooled_page, check_axe):
    page = pooled_page(PHONE)
    page.goto("/claims/shisima")
    follow_link(page, "Take the centre and you cannot lose.")
    finding = page.locator("#finding")
    use(page, by_touch, "2", "c")
    wait_for(page, "[data-kind=holds]")  # The first verdict waits for a worker to start.
    expect(finding).to_contain_text("The claim holds here.")
    use(page, by_touch, "5", "4")
    expect(finding).to_contain_text("The claim says nothing here.")
    tap(page.locator("#restart"))
    use(page, by_touch, "1", "c")
    expect(finding).to_contain_text("You broke the claim!")
    expect(finding).to_be_in_viewport(ratio=1)
    expect(page.locator("#marks .good")).to_have_count(1)
    check_axe(page)
    check_usable(page)
    follow_link(page, "Another claim")
    expect(page.locator(".solved")).to_contain_text(
        "Take the centre and you cannot lose. You broke it!"
    )
    check_axe(page)


@pytest.mark.same_on_site
def test_a_claim_is_refuted_by_keyboard_and_then_heron_shows_why(pooled_page):
    page = pooled_page(reduced_motion="reduce")
    page.goto("/claims/tapatan?claim=side-start")
    finding = page.locator("#finding")
    use(page, by_keyboard, "a1")
    tab_to_and_press(page, "#undo")
    use(page, by_keyboard, "a2")
    wait_for(page, "[data-kind=broken]")
    expect(finding).to_contain_text("You broke the claim!")
    tab_to_and_press(page, "#test")
    wait_for(page, "#test.go")
    expect(finding).to_contain_text("The claim says that this cannot lose. Let me show you.")
    page.keyboard.press("Enter")
    # Red has begun on b1, and never blocks: Heron has the centre and a line by its third turn.
    for _turn in range(2):
        wait_for(page, "#game:not([data-working]) #status.yours")
        free = page.locator("[data-target='a2'], [data-target='b3'], [data-target='c2']")
        use(
            page,
            by_keyboard,
            free.and_(page.locator("[aria-disabled=false]")).first.get_attribute("data-target"),
        )
    expect(finding).to_contain_text("The claim is false.")
    expect(page.locator("#headline")).to_have_text("Heron wins this time.")
    expect(page.locator(".stamp")).to_have_text("You broke it!")
