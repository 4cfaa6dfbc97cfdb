"""The ready-made packs: what each lesson's form gives, in every paper and language."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from waterbug.api.lessons import pack_name, pack_presets
from waterbug.core.i18n import languages, use_language
from waterbug.core.lesson import Topic
from waterbug.lessons.pack import PackRequest, pack_pdf
from waterbug.lessons.topics import ALL, every_topic
from waterbug.render.pdf import PAPERS
from waterbug.solvers.progress import doing_step

from .contents import Contents


def every_pack() -> list[Sequence[Topic]]:
    return [*([topic] for topic in every_topic()), every_topic()]


def add_packs(site: Contents, packs: Iterable[Sequence[Topic]]) -> dict[str, str]:
    """Their paths, by the address that the form asks for, with its query sorted."""
    paths, wanted = {}, [*product(packs, languages(), PAPERS)]
    for done, (topics, code, paper) in enumerate(wanted):
        path = f"packs/{pack_name(topics, code, paper)}"
        with use_language(code), doing_step(done, len(wanted)):
            site[path] = pack_pdf(PackRequest(topics, paper, 1, True))
        query = "&".join(["key=yes", f"lang={code}", f"paper={paper}", *_rules(topics), "seed=1"])
        paths[f"/lessons/{topics[0].about.id if len(topics) == 1 else ALL}.pdf?{query}"] = path
    return paths


def _rules(topics: Sequence[Topic]) -> Iterator[str]:
    presets = pack_presets(topics[0]) if len(topics) == 1 else []
    return (f"rules={preset.rules}" for preset in presets if preset.chosen)
