"""A class on a real server."""

from itertools import cycle

import httpx

from tests.classroom.driver import ClassDriver, ok
from waterbug import Match
from waterbug.games import make_game


class LiveClass(ClassDriver):
    """`page` is the teacher's. The children are only clients of the routes."""

    def __init__(self, server, page, children=30):
        self.clients = []
        super().__init__(lambda: self._client(server), children, name="Ms Wiśniewska’s Year 5")
        self.page = page
        self.share_cookies(self.teacher, page)

    def _client(self, server):
        # Plain HTTP needs no certificates, and loading them is slow.
        self.clients.append(httpx.Client(base_url=server, verify=False, timeout=120))
        return self.clients[-1]

    def close(self):
        for client in self.clients:
            client.close()

    def wake(self):
        for number in self.pupils:
            self.me(number)

    def poll(self, game, **body):
        """Votes spread over as many moves as there are."""
        poll = ok(self.do("POST /poll", game=game, **body))
        moves = Match(make_game(game, body.get("options", {})), poll["position"]).legal_moves
        for pupil, move in zip(self.pupils.values(), cycle(moves)):
            ok(self.do("POST /poll/moves", pupil, move=move, version=poll["version"]))
        return min(len(moves), len(self.pupils))

    def share_cookies(self, client, page):
        """Make a page the same person as one of the clients."""
        cookies, url = client.cookies.items(), str(client.base_url)
        page.context.add_cookies([{"name": k, "value": v, "url": url} for k, v in cookies])
