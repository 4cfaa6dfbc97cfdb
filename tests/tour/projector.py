"""A lesson in projector mode: slides, a game and a sheet under the bar, a vote, and the plan."""

from tests.browser.page_actions import settle


def go_to(camera, page, step):
    camera.press(page, "#lesson-plan-open", f"[data-step='{step}']")


def projector_mode(camera):
    page = camera.page("/lessons/tapatan/slides")
    camera.shoot(page, "projector mode story", ".slide")
    camera.press(page, "#lesson-plan-open")
    camera.shoot(page, "projector mode plan", "#lesson-plan")
    camera.press(page, "[data-step='0']", "#lesson-next")
    page.wait_for_selector(".task-page")
    settle(page)
    camera.shoot(page, "projector mode game")

    go_to(camera, page, 2)
    camera.press(page, ".ballot button", ".ballot button")
    camera.shoot(page, "projector mode vote")
    camera.press(page, "#lesson-answer")
    camera.shoot(page, "projector mode values", ".worth")

    go_to(camera, page, 4)
    camera.shoot(page, "projector mode sheet", ".task-page #pattern")


SCENES = [projector_mode]
