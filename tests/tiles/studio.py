"""Working the studio as a child would, for the browser tests and the benchmark."""

from playwright.sync_api import expect

_MODULES = "new URL('../tiles', document.querySelector('script[src*=\"/shared/\"]').src).href"
_LOCATE = """async ([points, name, file]) => {
  const module = await import(file);
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const {view, canvas} = module[name];
  const {left, top} = canvas.getBoundingClientRect();
  return points.map(([x, y]) => [left + view[0] * x + view[4], top + view[3] * y + view[5]]);
}"""


def modules(page):
    """The address of the folder of the studio's scripts."""
    return page.evaluate(_MODULES)


class Studio:
    """Places are in the design's units, on the `board` or in the `editor`."""

    def __init__(self, page, path):
        self.page = page
        page.goto(path)
        self.ready()
        self.modules = modules(page)

    def ready(self, kind=""):
        self.page.wait_for_selector(f"body{kind}[data-ready]")

    @property
    def design(self):
        return self.page.evaluate(f"import('{self.modules}/studio.js').then(m => m.doc.design)")

    def pixels(self, *points, on="board"):
        file = f"{self.modules}/{'studio' if on == 'board' else 'pattern'}.js"
        return self.page.evaluate(_LOCATE, [list(map(list, points)), on, file])

    def press(self, *names):
        for name in names:
            self.page.get_by_role("button", name=name, exact=True).click()

    def tap(self, *points, on="board"):
        for pixel in self.pixels(*points, on=on):
            self.page.mouse.click(*pixel)

    def drag(self, *points, on="board", release=True):
        first, *rest = self.pixels(*points, on=on)
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for pixel in rest:
            self.page.mouse.move(*pixel, steps=3)
        if release:
            self.page.mouse.up()

    def says(self, words, where="#prompt"):
        expect(self.page.locator(where)).to_contain_text(words, timeout=60_000)

    def saved(self):
        expect(self.page.locator("#saved")).to_have_text("Saved", timeout=60_000)

    def download(self, name):
        """The path of a file from the open “Print and keep” dialog."""
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name=name).first.click()
        return download.value.path()
