"""Any name prints: no letter is dropped, from a PDF or a PNG."""

import io
import shutil
import subprocess
import unicodedata

import numpy as np
import pytest
from PIL import Image

from waterbug.core.scene import Scene, Text
from waterbug.render.lettering import in_usual_font, lettering
from waterbug.render.pdf import text_width, to_pdf
from waterbug.render.png import to_png

NAMES = [
    "Łódź Świętosława",
    "Přemysl Ďuriš Čížek",
    "İpek Çağr\u0131 Şişli",
    "Ștefăniță Țară",
    "Győző Szűcs",
    "Nguyễn Thị Hường Đặng",
    "Ġużeppi Ħal Ċ",
    "Əli Məmmədov",
    "Ọ̀ṣun Adéọlá Ẹ́ḿ",
    "Ka\u02bbiulani Kūhiō",
    "Ɗanjuma Ɔsɛi Ƙano",
]

needs_poppler = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs Poppler")


def page(text):
    return Scene(254, 38.1, [Text(127, 20, text, 16, fill="#000000")])


def ink(png):
    return np.array(Image.open(io.BytesIO(png)).convert("RGBA").convert("L"))[:150, :1000] < 128


def poppler(text, *command):
    pdf = to_pdf([page(text)])
    return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout


def printed(text):
    return ink(poppler(text, "pdftoppm", "-r", "100", "-png"))


def drawn(text):
    return ink(to_png(page(text), 1000))


either_way = pytest.mark.parametrize("render", [pytest.param(printed, marks=needs_poppler), drawn])


def test_every_latin_letter_has_a_shape_of_its_own():
    codes = [*range(0xC0, 0x2B0), *range(0x1E00, 0x1F00), 0x2BB, 0x2BC]
    letters = [chr(code) for code in codes if not in_usual_font(chr(code))]
    assert [it for it in letters if lettering(it).outline in ("", lettering("漢").outline)] == []


@either_way
def test_a_letter_outside_the_usual_font_is_neither_blank_nor_a_box(render):
    pictures = [render(letter) for letter in "źčęśğşăřőễħəṣʻɛ漢"]
    assert all(picture.any() for picture in pictures)
    assert len({picture.tobytes() for picture in pictures}) == len(pictures)


@pytest.mark.parametrize("name", NAMES)
def test_a_name_looks_the_same_composed_or_decomposed(name):
    composed, decomposed = (unicodedata.normalize(form, name) for form in ("NFC", "NFD"))
    assert lettering(composed) == lettering(decomposed)


@either_way
def test_an_accent_with_no_ready_made_letter_sits_clear_above_a_capital(render):
    plain, accented = (render(letter).any(axis=1) for letter in ("Ọ", "Ọ̀"))
    assert accented[: plain.argmax()].sum() > 5


@either_way
def test_what_no_font_has_leaves_a_visible_mark(render):
    one = render("漢").sum()
    assert one > 100
    assert render("漢🐟ع").sum() == pytest.approx(3 * one, rel=0.2)


@either_way
def test_a_name_is_centred_and_as_wide_as_it_was_measured(render):
    columns = np.flatnonzero(render(NAMES[0]).any(axis=0)) * 0.254
    assert (columns[0] + columns[-1]) / 2 == pytest.approx(127, abs=1)
    assert columns[-1] - columns[0] == pytest.approx(text_width(NAMES[0], 16), abs=2)


@needs_poppler
@pytest.mark.parametrize("name", NAMES)
def test_a_printed_name_is_real_text(name):
    found = poppler(name, "pdftotext", "-", "-").decode()
    assert "".join(found.split()) == "".join(name.split())
