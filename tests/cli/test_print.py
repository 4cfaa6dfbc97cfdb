"""`waterbug print`."""

import re

import pytest

from tests.commands import run_waterbug
from waterbug.cli import main


@pytest.fixture
def refusal(monkeypatch, capsys):
    """What a command says as it exits with status 2."""

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["waterbug", "print", *arguments])
        with pytest.raises(SystemExit, match="2"):
            main()
        return capsys.readouterr().err

    return run


def test_a_pack_is_vector_with_real_text_and_the_same_for_the_same_seed(tmp_path):
    files = [tmp_path / f"{n}.pdf" for n in range(2)]
    for file in files:
        words = "row-nim counters=21 --paper a4 --lang es-MX --seed 5"
        done = run_waterbug("print", *words.split(), "--out", str(file))
        assert done.returncode == 0, done.stderr
    content = files[0].read_bytes()
    assert content == files[1].read_bytes()
    assert set(re.findall(rb"/MediaBox \[ 0 0 (\d+)\S* (\d+)", content)) == {(b"595", b"841")}
    assert b"/ToUnicode" in content
    assert b"/Subtype /Image" not in content
    assert b"/Lang (es)" in content


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("chess", "The lessons are: shisima"),
        ("all size=4", "has no options"),
        ("nim --lang xx", "Its languages are: en, es"),
        ("nim piles=1000000", "100"),
    ],
)
def test_bad_input_is_refused_and_leaves_an_old_file_alone(refusal, tmp_path, words, cause):
    old = tmp_path / "old.pdf"
    old.write_text("last week's")
    said = refusal(*words.split(), "--out", str(old))
    assert said.count("\n") == 1
    assert cause in said
    assert old.read_text() == "last week's"


@pytest.mark.parametrize(("out", "cause"), [("notes.txt", ".pdf"), ("no/such.pdf", "Cannot write")])
def test_a_bad_file_name_is_refused(refusal, tmp_path, out, cause):
    assert cause in refusal("tiles", "--out", str(tmp_path / out))
    assert list(tmp_path.iterdir()) == []
