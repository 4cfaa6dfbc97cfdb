"""Both tessellation studios, and the pages round them."""

from tests.tiles.studio import Studio


def cover(camera):
    page = camera.page("/tiles/challenges")
    camera.shoot(page, "challenges")
    studio = Studio(page, "/tiles/cover?challenge=4.6.12")
    camera.press(page, "[data-shape=dodecagon]")
    studio.tap((0, 0))
    camera.press(page, "[data-act=repeat]")
    camera.shoot(page, "repeat refused")
    for shape, place in (("square", (0, 2.4)), ("hexagon", (1.37, 2.37))):
        camera.press(page, f"[data-shape={shape}]")
        studio.tap(place)
    camera.press(page, "[data-act=repeat]")
    studio.page.wait_for_selector("#saved[data-state=saved]", state="attached")
    camera.shoot(page, "challenge done", "#meter:not([data-state=checking])")
    camera.press(page, "[data-dialog=files]")
    camera.shoot(page, "print and keep")


def make_a_tile(camera):
    page = camera.page("/tiles/starts")
    camera.shoot(page, "starts")
    studio = Studio(page, "/tiles/make/square-slide")
    studio.drag((0, -0.5), (0.1, -0.75), on="editor")
    camera.shoot(page, "bend")
    camera.press(page, "[data-step=draw]")
    studio.tap((0.2, -0.2), on="editor")
    camera.shoot(page, "draw")
    camera.press(page, "[data-step=colour]")
    studio.tap((0, 0))
    camera.shoot(page, "colour")
    camera.press(page, "[data-step=why]")
    camera.shoot(page, "why it fits")
    camera.press(page, "[data-dialog=surfaces]")
    camera.shoot(page, "surfaces")
    page.keyboard.press("Escape")
    camera.press(page, "header a[href='/tiles']")
    camera.shoot(page, "my gallery", "#gallery img")
    camera.press(page, "#gallery a")
    studio.ready()
    camera.press(page, "[data-act=hand]")
    studio.page.wait_for_selector("[data-act=repeat]")
    camera.shoot(page, "lay by hand")


SCENES = [cover, make_a_tile]
