"""A plugin for a run in several processes: one of them takes the static site's pages.

Each that took some would start Python in a browser again, for each kind of page.
"""

from xdist.scheduler import LoadFileScheduling


class SiteTogether(LoadFileScheduling):
    def _split_scope(self, nodeid):
        file, _separator, test = nodeid.partition("::")
        return "site" if file.startswith("tests/browser/") and "[site" in test else file


def pytest_xdist_make_scheduler(config, log):
    return SiteTogether(config, log)
