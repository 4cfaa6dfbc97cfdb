"""Much of the game page is written once and kept. Nobody may be given another's."""

from tests.classroom.driver import ClassDriver
from tests.match_routes import create

SPANISH = {"accept-language": "es"}


def test_each_game_page_has_its_own_match_options_and_language(client):
    def page(counters, **settings):
        key = create(client, "row-nim", options={"counters": counters})["id"]
        text = client.get(f"/match/{key}", **settings).text
        assert key in text
        return text.partition('<nav id="tools"')[2]

    first, other, spanish = page("17"), page("19"), page("17", headers=SPANISH)
    assert ['value="17"' in it for it in (first, other, spanish)] == [True, False, True]
    assert ["Play again" in it for it in (first, other, spanish)] == [True, True, False]


def test_a_pupils_page_does_not_offer_what_ones_own_game_does(new_browser):
    driver, hidden = ClassDriver(new_browser, 2), '<button id="share" class="tool" hidden>'
    own = create(driver.teacher, "span")["id"]
    in_class = driver.round("span")["matches"][0]["id"]
    assert hidden not in driver.teacher.get(f"/match/{own}").text
    assert hidden in driver.pupils[1].get(f"/match/{in_class}").text
