"""The workshop: each kind of game, its dialogs, and a child's own games."""

from waterbug.games import invention_classes


def workshop(camera):
    page = camera.page("/invent")
    camera.shoot(page, "kinds of invention")
    for rules in invention_classes():
        page.goto(f"/invent/{rules.about.id}")
        camera.shoot(page, f"workshop {rules.about.id}", ".rule-card")
    page.goto("/invent/own-take?challenge=second")
    for name, shown, *buttons in (
        ("gap", "#gap", ".gap"),
        ("spare cards", "#spare", "#add-card"),
        ("start again", "#starts", "#start-again"),
        ("name", "#naming", "#rename", "[value=frog]", "#naming [value=race]"),
        ("ask Heron", "[data-outcome=right]", "#ask", "#questions [value=first]"),
        ("challenges", "#challenges", "#open-challenges"),
        ("challenge not met", "#verdict [data-outcome=wrong]", "#check-goal"),
        ("menu", "#more", "#open-more"),
        ("players", "#players", "#play"),
    ):
        camera.press(page, *buttons)
        camera.shoot(page, f"workshop {name}", shown)
        page.keyboard.press("Escape")
    page.goto("/invent")
    camera.shoot(page, "my games", "#saved li")


SCENES = [workshop]
