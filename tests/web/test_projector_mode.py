"""Lessons in projector mode, through their routes."""

import json
import re
from html import unescape
from urllib.parse import urlencode

import pytest

from waterbug.api.context import Visitor
from waterbug.core.i18n import use_language
from waterbug.core.lesson import STAGES
from waterbug.lessons.topics import every_topic
from waterbug.pages.routes import lessons, projector
from waterbug.pages.templating import templates
from waterbug.play.errors import SwitchedOffError

_PAGES = {"together": "play", "explore": "play", "rule": "patterns"}


def words(html):
    return " ".join(unescape(re.sub("<[^>]+>", " ", html)).split())


def slides_in(html):
    """What the bar knows of each slide, with the markup of its pictures."""
    listed = json.loads(re.search('id="lesson-slides">(.*?)</script>', html)[1])
    drawn = dict(re.findall(r'<template id="slide-(\d+)">(.*?)</template>', html, re.DOTALL))
    return [
        it | {"number": n, "frames": drawn.get(str(n), "").split('<div class="slide ')[1:]}
        for n, it in enumerate(listed, 1)
    ]


def rows(html):
    """Each move of a ballot, and whether it is ticked."""
    found = re.findall(r'<li data-move="(.*?)">(.*?)</li>', html, re.DOTALL)
    return {unescape(move): "worth best" in row for move, row in found}


def vote_address(client, name):
    slides = slides_in(client.get(f"/lessons/{name}/slides").text)
    return f"/api/lessons/{name}/votes/{next(it['number'] for it in slides if it['vote'])}"


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("topic", every_topic(), ids=lambda it: it.about.name)
def test_every_slide_of_every_lesson_opens_and_no_task_is_left_out(client, topic, language):
    def get(address):
        answer = client.get(address, headers={"Accept-Language": language})
        assert answer.status_code == 200, address
        return answer.text

    name, query = topic.about.id, urlencode(topic.own_options)
    slides = slides_in(get(f"/lessons/{name}/slides?{query}"))
    in_bar = slides_in(get(f"/api/lessons/{name}/bar?{query}"))
    assert [it["words"] for it in in_bar] == [it["words"] for it in slides]
    assert all(bool(it["pages"]) != bool(it["frames"]) for it in slides)
    assert {it["step"] for it in slides} == {None, *range(len(STAGES))}
    with use_language(language):
        story, steps = topic.lesson().story, topic.script().steps
    assert all(it in words(slide["frames"][0]) for it, slide in zip(story, slides, strict=False))

    tasks = [(step, task) for step, its in enumerate(steps) for task in its]
    keys = dict.fromkeys(it["task"] for it in slides if it["step"] is not None)
    for key, (step, task) in zip(keys, tasks, strict=True):
        own = [it for it in slides if it["task"] == key]
        said = " ".join(it["words"] + words("".join(it["frames"][:1])) for it in own)
        assert task.ask in said
        assert task.text in said or (step, task.kind) == (0, "play")
        assert all(question.text in said for question in task.questions)
        if task.kind == "vote":
            ballot = get(f"/api/lessons/{name}/votes/{own[0]['number']}?{query}")
            assert len(rows(ballot)) > 1
            assert rows(ballot).keys() <= set(task.match.legal_moves)
        elif task.kind != "talk":
            starts = next(it["pages"] for it in own if it["pages"])
            assert len(starts) == 1 + len(task.later)
            assert {it.split("/")[1] for it in starts} == {_PAGES.get(task.kind, task.kind)}
    for address in {it["pages"][-1] for it in slides if it["pages"]}:
        get(address)

    for slide in slides:
        marked = ['class="right"' in frame for frame in slide["frames"]]
        assert marked == [False, True] if slide["answer"] and not slide["vote"] else not any(marked)


def test_a_long_ballot_is_cut_to_six_with_the_winning_move_and_takes_three_more(client):
    """By Bouton's theorem, 3, 4, 5 is won only by leaving 1, 4, 5."""
    address = vote_address(client, "nim")
    html = client.get(address).text
    ticked = re.findall(r'<span class="move">([^<]*)</span>\s*<span class="worth best', html)
    assert (len(rows(html)), ticked) == (6, ["Take 2 stones from pile 1."])
    others = re.findall('<option value="(.+?)">', html)
    assert len(others) == 3 + 4 + 5 - 6

    longer = client.get(address, params={"add": others[:3]}).text
    assert [*rows(longer)] == [*rows(html), *others[:3]]
    assert "<select" not in longer
    refused = client.get(address, params={"add": others[:4]})
    assert refused.json()["detail"] == "A slide lists at most 9 moves."


def test_a_votes_board_has_each_letter_and_no_tick_before_the_values(client):
    html = client.get(vote_address(client, "tapatan")).text
    before, after = re.findall("<svg.*?</svg>", html, re.DOTALL)[:2]
    assert re.findall(">([A-Z])</text>", before) == [*"ABCDEFGHI"]
    assert after.count("<path") - before.count("<path") == sum(rows(html).values()) > 0


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        ("/api/lessons/nim/votes/1", "That slide has no vote."),
        ("/api/lessons/nim/votes/999", "That slide has no vote."),
        ("/api/lessons/chess/bar", "There is no lesson called"),
    ],
)
def test_what_is_not_in_a_lesson_is_refused_in_words(client, address, reason):
    answer = client.get(address)
    assert answer.is_client_error
    assert reason in answer.json()["detail"]


def test_a_pupil_whose_answers_are_hidden_gets_no_slides_since_they_hold_the_answers():
    with pytest.raises(SwitchedOffError, match="hidden the answers"):
        projector.slides(Visitor("pupil", analysis=False), "nim", [])


@pytest.mark.parametrize("on_site", [False, True])
def test_a_lessons_page_offers_a_class_only_where_there_is_a_server(on_site):
    page = lessons.lesson("nim", [("rule", "end")], Visitor("teacher"))
    html = templates(static="", on_site=on_site).get_template(page.template).render(page.values)
    links = {words(text): to for to, text in re.findall('<a [^>]*?href="(.*?)".*?>(.*?)</a>', html)}
    offer = "Teach this lesson" if on_site else "Projector mode"
    assert links[offer] == "/lessons/nim/slides?rule=end"
    assert ('href="/teach' in html) == ("In a class," in html) == (not on_site)
