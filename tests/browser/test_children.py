"""The Children tab: real names, and records on paper."""

import csv
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.live_class import LiveClass
from tests.browser.page_actions import button, follow_link
from tests.classroom.driver import TWO_MOVES, ok
from tests.classroom.year_of_work import write_year
from tests.commands import serving
from waterbug.store.sqlite import SqliteDatabase

pytestmark = pytest.mark.server_only("A class")

NAMES = ["Zoë Quixley", "=Wrenfield, “Bo”", "<b>Xanthe"]
BOTH = {"1": "Ana", "2": "José Li"}
_READ = """async ([bytes, code]) => {
  const script = document.querySelector("[src$='children.js']").src;
  const file = await import(new URL("names-file.js", script));
  try {
    const text = file.decode(new Uint8Array(bytes).buffer);
    return Object.fromEntries(file.readNames(text, code, ["Number", "Name", "Nickname", "Class"]));
  } catch (error) {
    return [error.message, ...Object.values(error.values)];
  }
}"""
_PASTE = """(box, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  box.dispatchEvent(new ClipboardEvent("paste", {clipboardData, cancelable: true}));
}"""
_OVERFLOWING = """() => [...document.querySelectorAll(".record")]
  .filter((it) => it.scrollHeight > it.clientHeight + 1).length"""


@pytest.fixture
def live(server, new_page):
    made = LiveClass(server, new_page((390, 660)), children=3)
    made.page.goto(f"/teach/{made.code}/children")
    yield made
    made.close()


def typed(page):
    return page.locator("#children input").evaluate_all("boxes => boxes.map((it) => it.value)")


def confirm(page):
    page.locator("#confirm .go").click()


def test_real_names_show_to_the_teacher_and_are_in_no_request(live, check_axe):
    page, sent = live.page, []
    page.on("request", lambda it: sent.append(f"{it.url} {it.post_data} {it.headers}"))
    page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    live.round(**TWO_MOVES, groups=[[1, 2]])
    live.play(1, "2")
    page.reload()
    button(page, "Give real names").click()
    page.keyboard.type("\n".join(NAMES))
    check_axe(page)
    button(page, "Done").click()
    expect(page.locator("#children a span")).to_have_text(NAMES)
    with page.expect_download() as download:
        button(page, "Download all their work").click()
    (_headings, move) = csv.reader(download.value.path().read_text("utf-8-sig").splitlines())
    assert (move[:2], "Take 2." in move) == (["1", NAMES[0]], True)
    follow_link(page, NAMES[0])
    expect(page.locator(".record h2")).to_have_text(NAMES[0])
    expect(page.locator(".record")).to_contain_text("Found 0 of 1 winning move.")
    check_axe(page)
    seen = [page.title()]
    for path in ("/children/all", "", "/results", "/settings", "/projector"):
        with page.expect_response(re.compile("/views/")):
            page.goto(f"/teach/{live.code}{path}")
        seen.append(page.title())
    seen += [page.content(), live.do("GET /work.csv").text, str(page.context.cookies())]
    assert any("/records/1" in request for request in sent)
    assert not re.search("Quixley|Wrenfield|Xanthe", str([sent, seen]))


def test_names_are_pasted_saved_forgotten_and_loaded_again(live, tmp_path):
    page, said = live.page, live.page.locator("#names-said")
    button(page, "Give real names").click()
    boxes = page.locator("#children input")
    boxes.nth(1).evaluate(_PASTE, "\r\n".join(NAMES))
    expect(said).to_contain_text("3 names, and from this box down there is room for 2")
    boxes.first.evaluate(_PASTE, "\r\n".join(["Name", *NAMES, ""]))
    expect(said).to_contain_text("Names filled in: 3.")
    with page.expect_download() as download:
        button(page, "Save to a file").click()
    download.value.save_as(saved := tmp_path / "names.csv")
    assert '"2","\'=Wrenfield, “Bo”"' in saved.read_text("utf-8-sig")
    button(page, "Forget the names").click()
    confirm(page)
    expect(said).to_contain_text("forgotten")
    assert (typed(page), page.evaluate("localStorage.length")) == (["", "", ""], 0)
    page.set_input_files("#names-file", saved)
    expect(said).to_contain_text("Names filled in: 3.")
    (wrong := tmp_path / "wrong.csv").write_text("1,Ana\n2,Ben\n2,Cy\n")
    page.set_input_files("#names-file", wrong)
    expect(said).to_have_text("Line 3 gives number 2 a second name. No name has been changed.")
    page.reload()
    expect(page.locator("#children a span")).to_have_text(NAMES)


def test_names_are_read_as_people_save_and_type_them(live):
    files = {
        "Number,Name\r\n1,Ana\r\n2,José Li": BOTH,
        "\ufeffsep=;\n5º B;;\n\nNombre;Nº;Apodo\nAna;1;Rana\nJosé Li;02;Pato\n;3;Foca\n;;": BOTH,
        "No.\tFirst name\tSurname\n#1\tAna\t\n2.0\tJosé\tLi\n": BOTH,
        "Year 5\n1. Ana\n2 - Jose\u0301\u00a0 Li": BOTH,
        "Ana, 1\nJosé Li, 2\n": BOTH,
        '1,"Li, ""Jo"""': {"1": 'Li, "Jo"'},
        "Number,Name\n1,Li, José": ["extra", 2],
        "Number,Name\n1,Ana\ntwo,Ben": ["badNumber", 3, "two"],
        'Number,Name\n1,"Ana\n2,Ben': ["quote", 2],
        "Number,Name,Class\n1,Ana,CDFHJK": ["otherClass", "CDFHJK"],
        "1,Ana,9\n2,Ben,10": ["columns"],
        "l,Ana\n2,Ben": ["badNumber", 1, "l"],
        "Ana\nBen": ["noNumbers"],
        f"1,{'a' * 61}": ["tooLong", 1, 60],
        "": ["empty"],
    }
    cases = {text.encode(): expected for text, expected in files.items()}
    cases["1\tAna\n2\tJosé Li".encode("utf-16")] = BOTH
    cases["1,Ana\n2,José Li".encode("cp1252")] = ["encoding", 2]
    cases[b"PK\3\4\0\0"] = ["notText"]
    assert {it: live.page.evaluate(_READ, [[*it], live.code]) for it in cases} == cases


def test_deleting_a_class_forgets_its_names(live):
    page = live.page
    button(page, "Give real names").click()
    page.keyboard.type("Ana")
    assert page.evaluate("localStorage.length") == 1
    page.goto(f"/teach/{live.code}/settings")
    button(page, "Delete the class").click()
    confirm(page)
    page.wait_for_url("**/teach?gone")
    assert page.evaluate("localStorage.length") == 0
    page.problems[:] = [it for it in page.problems if "404" not in it and "WebSocket" not in it]


def test_a_year_of_work_prints_whole_on_a_page_a_child(new_page, tmp_path):
    flags = "--host", "127.0.0.1", "--port", 0, "--data", tmp_path, "--no-browser"
    design = Path(__file__).parent.parent / "promises/kept/0.2.0/designs/pattern.json"
    with serving("serve", *flags) as running:
        live = LiveClass(running.url, page := new_page(base_url=running.url, locale="es"), 3)
        games = "tapatan", "bizz-buzz", "chopsticks", "wythoff", "row-nim", "nim"
        write_year(database := SqliteDatabase(tmp_path), live.code, 2, 18, 1, games)
        database.close()
        ok(live.pupils[1].post("/api/tiles/designs", content=design.read_bytes()))
        margin = dict.fromkeys(("top", "right", "bottom", "left"), "0.5in")
        for path, pages in (("all", 3), ("1", 1)):
            page.goto(f"/teach/{live.code}/children/{path}")
            expect(page.locator("#print")).to_be_enabled()
            expect(page.locator(".record").first.locator("section")).to_have_count(7)
            page.emulate_media(media="print")
            assert page.evaluate(_OVERFLOWING) == 0
            for paper in ("A4", "Letter"):
                pdf = page.pdf(format=paper, margin=margin)
                assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == pages
        page.goto("about:blank")
        live.close()
