"""A server in the test's own process, which can be restarted under its browsers."""

from contextlib import ExitStack
from random import Random
from unittest.mock import patch

from fastapi.testclient import TestClient

from waterbug.store.opening import open_database
from waterbug.store.peers import Peers
from waterbug.web import upkeep
from waterbug.web.app import create_app
from waterbug.web.hosting import Hosting


class LocalServer:
    """Nothing happens on it unasked: its bots never move, and its classes' clock is stopped."""

    def __init__(self, database, hosting=None, url=None):
        """A restart needs the `url` of a database that has one."""
        self.hosting, self._url = hosting, url
        self._database, self._browsers, self._running = database, [], ExitStack()
        self._routes = None

    def __enter__(self):
        self._app = create_app(self._database, pace=10**6, dice=Random(0), hosting=self.hosting)
        # Routes hold no state, and FastAPI takes most of a restart's time to prepare new ones.
        self._app.router.routes = self._routes = self._routes or self._app.router.routes
        with patch("waterbug.web.app._warm_up"):
            self._portal = self._running.enter_context(TestClient(self._app)).portal
        self.state = self._app.state
        self._portal.call(self.state.services.classes.close)
        for browser in self._browsers:
            browser.portal = self._portal
        return self

    def __exit__(self, *_error):
        self._running.close()

    async def __call__(self, scope, receive, send):
        await self._app(scope, receive, send)

    def restart(self):
        self.__exit__()
        self._database = open_database(self._database.folder, self._url)
        self.__enter__()

    def expire(self, days):
        """Start again with `--keep-days`. One of several servers is not left waiting to lead."""
        if self._database.shared:
            self.state.services.hosting.keep_days = days
            with patch.object(self._database, "peers", Peers()):
                self._portal.call(upkeep.expire, self.state.services, days)
        else:
            self.hosting = Hosting(keep_days=days)
            self.restart()

    def new_browser(self, like=None, address="127.0.0.1"):
        """A new person, or the same one as at another server."""
        browser = TestClient(self, client=(address, 1), cookies=like and like.cookies)
        browser.portal = self._portal
        self._browsers.append(browser)
        return browser
