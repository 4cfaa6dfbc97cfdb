"""Starting the system's Chromium."""

import os
import shutil
from pathlib import Path

CLASSROOM_HOST = "teachers-laptop.test"
"""Chromium maps this to loopback. Pages there are no secure context, as in a classroom."""

THRIFTY = (
    "--in-process-gpu",
    # This replaces Playwright's own list, which has the other two.
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface,"
    "SkipListAccountsWithoutGaiaCookies",
    # A test's page is gone before optimising its scripts would pay. Of the site's Python, only
    # the very hottest functions are worth it.
    "--js-flags=--max-opt=1 --wasm-tiering-budget=500000000",
)
"""Flags that save processor time, and so do not suit a benchmark."""

ONLY_LOOPBACK = (
    f"--host-resolver-rules=MAP {CLASSROOM_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
)
_SWITCHED_OFF = (
    # These cost a quarter of the tests' time, in processes and frames that no test looks at.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,RenderDocument",
    # This list replaces Playwright's own, which keeps plain HTTP plain and the browser offline.
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,AvoidUnnecessaryBeforeUnloadCheckSync",
    "PaintHolding,OptimizationHints,MediaRouter,NetworkTimeServiceQuerying,PreconnectToSearch",
    "AimEnabled,LensOverlay",
)
_LEAN = ("--disable-gpu", f"--disable-features={','.join(_SWITCHED_OFF)}")
_USUAL_PLACES = (
    # The same engine without the browser around it. A page loads in half the processor time.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


NOT_FOUND = (
    "No Chromium was found. Install Chromium or Chrome, or run "
    "`uv run playwright install chromium`, or set CHROMIUM to its path."
)


def program(playwright):
    """The browser's path, or None if there is none."""
    places = (os.environ.get("CHROMIUM", ""), *_USUAL_PLACES)
    found = next(filter(None, map(shutil.which, places)), playwright.chromium.executable_path)
    return found if Path(found).exists() else None


def launch(playwright, *flags):
    """The browser, or None if there is none."""
    found, flags = program(playwright), [ONLY_LOOPBACK, *_LEAN, *flags]
    return found and playwright.chromium.launch(executable_path=found, args=flags)


def device(size):
    """A screen of a phone's size is a phone's, and so is touched."""
    return {"has_touch": True, "is_mobile": True} if min(size) < 500 else {}
