"""A class that is being taught a lesson, driven by its routes."""

from tests.classroom.driver import ClassDriver, ok
from waterbug.lessons.topics import every_topic

LESSONS = {
    " ".join([topic.about.id, *topic.own_options.values()]): topic for topic in every_topic()
}


class Teaching(ClassDriver):
    def __init__(self, new_browser, children=2, lesson="row-nim", **options):
        super().__init__(new_browser, children)
        self.lesson = ok(self.do("POST /lesson", lesson=lesson, options=options))

    @property
    def slides(self):
        return self.loaded.state.lesson.show.slides

    def go(self, number):
        self.lesson = ok(self.do("PATCH /lesson", slide=number))
        return self.lesson

    def next(self):
        return self.go(self.lesson["slide"] + 1)

    def go_to(self, kind, **fields):
        """The first slide of a task that fits."""
        wanted = {"kind": kind, **fields}.items()
        tasks = [slide.task for slide in self.slides]
        fits = [task and all(getattr(task, key) == it for key, it in wanted) for task in tasks]
        return self.go(fits.index(True))

    def task(self, number):
        return self.me(number)["task"]

    def put(self, route, number, **body):
        return self.do(f"PUT /me/{route}", self.pupils[number], **body)

    def vote(self, number, move, route="poll"):
        version = self.get(f"/{route}/screen", self.pupils[number])["version"]
        return ok(self.do(f"POST /{route}/moves", self.pupils[number], move=move, version=version))
