import pytest

from tests.classroom.driver import ClassDriver, ok
from waterbug.core.errors import WaterbugError
from waterbug.web.hosting import read_public_url


@pytest.mark.parametrize(("scheme", "may"), [("http", False), ("https", True)])
def test_a_teachers_other_device_deletes_a_class_only_over_https(new_browser, scheme, may):
    driver, tablet = ClassDriver(new_browser), new_browser("192.0.2.7")
    tablet.base_url = f"{scheme}://testserver"
    secret = ok(driver.do("POST /links"))["link"].rpartition("-")[2]
    ok(driver.do("POST /teachers", tablet, secret=secret))
    ok(driver.do("PATCH", tablet, hints=True))
    assert ('data-send="DELETE"' in tablet.get(f"/teach/{driver.code}/settings").text) is may
    answer = driver.do("DELETE", tablet)
    assert (answer.status_code, driver.do("GET").status_code) == ((204, 404) if may else (403, 200))
    assert may or f"waterbug classes --delete {driver.code}" in answer.json()["detail"]


def test_a_public_url_is_read_as_a_browser_writes_its_origin():
    assert read_public_url(" HTTPS://Games.School.example:443/") == "https://games.school.example"
    assert read_public_url("https://games.example:8443") == "https://games.example:8443"
    for bad in ("games.example", "ftp://games.example", "https://a.example/maths", "https://a:b"):
        with pytest.raises(WaterbugError, match="must be like"):
            read_public_url(bad)
