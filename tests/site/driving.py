"""The site's application under CPython, with its storage in memory."""

import asyncio
import json

from tests.play.memory import InlineJobs, MemoryStore
from waterbug.core.i18n import language_names
from waterbug.play.service import MatchService
from waterbug.site.runtime.application import Application
from waterbug.site.runtime.messages import site_templates
from waterbug.site.runtime.routes import SiteBackend


class Browser:
    def __init__(self, store=None):
        self.store, jobs = store or MemoryStore(), InlineJobs()
        backend = SiteBackend(self.store, jobs, MatchService(self.store, jobs, pace=0))
        self.app = Application(backend, site_templates(None, language_names()))

    def send(self, method, address, body=b""):
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        return asyncio.run(self.app.answer(method, address, body))

    def json(self, method, address, body=b""):
        answer = self.send(method, address, body)
        assert answer.status < 300, answer.body
        return json.loads(answer.body)

    def begin(self, *moves):
        """The route of a new game of Nim for two people."""
        body = {"game": "nim", "position": "3,4", "players": ["human", "human"]}
        return self.play(f"/api/matches/{self.json('POST', '/api/matches', body)['id']}", *moves)

    def play(self, path, *moves):
        for move in moves:
            version = self.json("GET", path)["version"]
            self.json("POST", f"{path}/moves", {"move": move, "version": version})
        return path
