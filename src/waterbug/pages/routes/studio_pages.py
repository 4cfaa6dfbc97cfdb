"""The studio's pages."""

from __future__ import annotations

from dataclasses import asdict, replace
from functools import lru_cache

from waterbug.api.context import Backend
from waterbug.pages.routing import File, Page, Routes, StoredDesign, page
from waterbug.render.svg import to_svg
from waterbug.tiles import palette, previews, reader, surfaces
from waterbug.tiles.challenges import CHALLENGES
from waterbug.tiles.design import Design, title_of
from waterbug.tiles.home_picture import home_picture
from waterbug.tiles.isohedral import TYPES, tiling
from waterbug.tiles.shapes import OWN, SHAPES
from waterbug.tiles.starts import CREATURES, STARTS, cover_for, pattern_from

routes = Routes()


@routes.at("GET", "/tiles")
async def home(backend: Backend, player: str) -> Page:
    gallery = [
        (entry, title_of(entry.kind, entry.name))
        for entry in await backend.store.designs.gallery(player)
    ]
    return _never_stored(
        page(
            "tiles/home.html", gallery=gallery, cover=home_picture(740), most_bytes=reader.MAX_BYTES
        )
    )


@routes.at("GET", "/tiles/challenges")
def challenges() -> Page:
    return page("tiles/challenges.html", challenges=CHALLENGES, goal=previews.goal)


@routes.at("GET", "/tiles/starts")
def starts() -> Page:
    types = [tiling(number) for number in TYPES]
    return page("tiles/starts.html", starts=STARTS, creatures=CREATURES, types=types)


@routes.at("GET", "/tiles/starts/{start}.svg")
def start_picture(start: str) -> File:
    headers = {"Cache-Control": "max-age=86400"}
    return File(_start_picture(start).encode(), "image/svg+xml", headers)


@routes.at("GET", "/tiles/cover")
def new_cover(challenge: str | None = None) -> Page:
    return _studio(cover_for(challenge))


@routes.at("GET", "/tiles/make/{start}")
def new_pattern(start: str) -> Page:
    return _studio(pattern_from(start), unique=start == "surprise")


@routes.at("GET", "/tiles/designs/{key}")
def reopen(key: str, stored: StoredDesign) -> Page:
    revision, design = stored
    return _never_stored(_studio(design, {"id": key, "revision": revision}))


def _never_stored(shown: Page) -> Page:
    """The Back button shows a stored page without asking, even one that is marked `no-cache`."""
    return replace(shown, headers={"Cache-Control": "no-store"})


@lru_cache(maxsize=128)
def _start_picture(start: str) -> str:
    design = pattern_from(start)
    if start in CREATURES:
        return to_svg(previews.swatch(design))
    return to_svg(previews.repeat_preview(design, bent=start.isdigit()))


def _studio(design: Design, saved: dict[str, object] | None = None, unique: bool = False) -> Page:
    """A `unique` design would not be the same if asked for again, so the page saves it at once."""
    challenge = CHALLENGES[design.challenge] if design.challenge else None
    envelope = list(challenge.shapes if challenge else [OWN] * bool(design.tile) + list(SHAPES))
    setup = {
        "design": design.to_json(),
        "saved": saved,
        "unique": unique,
        "corner": challenge.angles if challenge and challenge.family != "first" else None,
        "tiling": design.tile and asdict(design.tile.tiling),
        "shapes": {key: shape._asdict() for key, shape in SHAPES.items()},
        "surfaces": {key: surface.ring for key, surface in surfaces.SURFACES.items()},
        "limits": {
            "bytes": reader.MAX_BYTES,
            "pieces": reader.MAX_PIECES,
            "farthest": reader.MAX_PIECE_DISTANCE,
            "painted": reader.MAX_PAINTED,
            "nodes": reader.MAX_NODES,
            "marks": reader.MAX_MARKS,
            "markPoints": reader.MAX_MARK_POINTS,
            "surfacePoints": reader.MAX_SURFACE_POINTS,
            "surfaceArea": surfaces.MIN_DRAWN_AREA,
        },
    }
    return page(
        f"tiles/studio-{design.kind}.html",
        setup=setup,
        design=design,
        challenge=challenge,
        envelope=envelope,
        shapes=SHAPES,
        surfaces=surfaces.SURFACES,
        palette=palette,
        previews=previews,
        sizes=reader.SIZES[design.kind],
        longest_name=reader.MAX_NAME_LENGTH,
    )
