"""A refusal at a limit names the limit."""

from typing import Annotated, Literal

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient
from pydantic import BaseModel, Field

from tests.classroom.driver import ClassDriver
from waterbug.web import refusals
from waterbug.web.language import LanguageMiddleware


class Limited(BaseModel):
    closed: Annotated[int, Field(ge=17, le=4_321)] | None = None
    open: Annotated[int, Field(gt=16, lt=4_322)] = 20
    text: Annotated[str, Field(min_length=17, max_length=4_321)] = ""
    items: Annotated[list[int], Field(min_length=17, max_length=4_321)] = []
    named: dict[str, Annotated[int, Field(le=4_321)]] = {}
    choice: Literal["letter", "a4"] = "a4"


@pytest.fixture(scope="module")
def limited():
    app = FastAPI()
    refusals.install(app)
    app.add_middleware(LanguageMiddleware)

    @app.post("/api/limited")
    def take(body: Limited) -> None:
        pass

    return TestClient(app)


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    ("field", "value", "limit"),
    [
        ("closed", 4_322, "4,321"),
        ("closed", 16, "17"),
        ("open", 4_322, "4,321"),
        ("open", 16, "17"),
        ("text", "x" * 4_322, "4,321"),
        ("text", "x", "17"),
        ("items", [0] * 4_322, "4,321"),
        ("items", [], "17"),
        ("named", {"margin": 5_000}, "4,321"),
        ("choice", "a3", "letter, a4"),
    ],
    ids=range(10),
)
def test_every_kind_of_bound_on_a_field_is_named(limited, language, field, value, limit):
    headers = {"accept-language": language}
    detail = limited.post("/api/limited", json={field: value}, headers=headers).json()["detail"]
    assert f"“{field}" in detail
    assert f" {limit}" in detail


def test_a_timer_that_is_too_long_is_told_the_limit_in_minutes(new_browser):
    driver = ClassDriver(new_browser, children=2)
    body = {"game": "nim", "seconds": 3 * 3_600}
    answer = driver.teacher.post(f"/api/classes/{driver.code}/rounds", json=body)
    assert answer.json() == {
        "detail": "That is too long. The limit is 120 minutes (7,200 seconds)."
    }


def test_a_body_that_holds_no_record_has_the_smaller_limit(client):
    answer = client.post("/api/matches/any/moves", json={"version": 0, "move": "1" * 64_000})
    assert (answer.status_code, "64,000 bytes" in answer.json()["detail"]) == (413, True)
