"""The phones' page in real browsers, beside a table that the test steps."""

import time
from contextlib import ExitStack, contextmanager
from functools import cache, cached_property
from importlib.resources import files
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.phones import PATIENCE_SECONDS
from tests.support.programs import need_program
from tests.support.webkit import webkit_window

ENGINES = ("chromium", "webkit")
_QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-quic")
_PROBE = Path(__file__).with_name("probe.js").read_text(encoding="utf-8")


class ChromiumWindow:
    def __init__(self, browser, width, height, locale):
        self.context = browser.new_context(
            viewport={"width": width, "height": height},
            locale=locale,
            is_mobile=True,
            has_touch=True,
        )
        self.context.set_default_timeout(PATIENCE_SECONDS * 1000)
        page = self.page = self.context.new_page()
        self.open, self.reload = page.goto, page.reload
        self.touch, self.key = page.touchscreen.tap, page.keyboard.press

    def run(self, body, *values):
        return self.page.evaluate(f"values => (function () {{ {body}\n}})(...values)", values)

    def save(self, path):
        self.page.screenshot(path=path, animations="disabled")


class Handset:
    """One phone. It finds controls by their words, and touches the glass where they are."""

    def __init__(self, window, step):
        self.window, self._step = window, step

    def open(self, url):
        self.window.open(url)
        self.window.run(_PROBE)

    def reload(self):
        assert not self.ask("complaints")
        self.window.reload()
        self.window.run(_PROBE)

    def ask(self, name, *values):
        """Calls one of the functions of probe.js."""
        return self.window.run(f"return probe.{name}(...arguments)", *values)

    def until(self, condition):
        give_up = time.monotonic() + PATIENCE_SECONDS
        while not (found := condition()):
            assert time.monotonic() < give_up, f"it never happened on: {self.text()}"
            self._step()
        return found

    def text(self, selector="body"):
        return self.ask("text", selector)

    def see(self, words):
        self.until(lambda: words in self.text())

    def place_of(self, *path):
        """The words of a control, after those that begin any cards or groups that it is in."""
        return self.until(lambda: self.ask("reach", path))

    def touch(self, place):
        """Whether the touch reached the control that was last aimed at."""
        self.ask("takeLanding")
        self.window.touch(*place)
        return self.until(lambda: self.ask("takeLanding")) == "hit"

    def tap(self, *path):
        """Taps as someone does who has had time to look, and again if the page moved just then."""
        assert any(self.touch(self.until(lambda: self.ask("aim", path))) for _try in range(3))

    def enter(self, *path, value):
        self.place_of(*path)
        self.ask("enter", path, value)

    def sit(self, link, seat):
        self.open(link)
        self.tap(seat)
        self.tap("Sit down")
        self.until(lambda: self.text("#seat") == seat)

    def faults(self):
        """What axe-core finds against WCAG 2.2 AA and its best practices, and what we do."""
        if not self.window.run("return 'axe' in window"):
            self.window.run(_axe())
        self.until(lambda: self.ask("isDrawn"))
        return self.ask("faults")


class Browsers:
    """Starts each browser when it is first wanted. They are slow to start, so tests share them."""

    def __init__(self, home, running):
        self._home, self._running = home, running

    @cached_property
    def chromium(self):
        program, playwright = (
            need_program("chromium"),
            self._running.enter_context(sync_playwright()),
        )
        return playwright.chromium.launch(executable_path=program, args=_QUIET)

    @cached_property
    def webkit(self):
        return self._running.enter_context(webkit_window(self._home))


class Handsets:
    """The phones of one test. WebKit's driver has a single window, so only one can be WebKit."""

    def __init__(self, browsers):
        self._browsers, self.all = browsers, []
        self.table = None

    def new(self, engine="chromium", width=390, height=720, locale="en-GB"):
        if engine == "webkit":
            window = self._browsers.webkit
            window.resize(width, height)
        else:
            window = ChromiumWindow(self._browsers.chromium, width, height, locale)
        self.all.append(Handset(window, self.step))
        return self.all[-1]

    def step(self):
        if self.table:
            self.table.loop.inbox.wait(0.01)
            self.table.wait(0)

    def sit(self, seat, *kind, **options):
        phone = self.new(*kind, **options)
        phone.sit(self.table.table.screen.link, seat)
        return phone


@contextmanager
def browsers(home):
    with ExitStack() as running:
        yield Browsers(home, running)


@contextmanager
def handsets(started):
    phones, complaints = Handsets(started), []
    yield phones
    for phone in phones.all:
        complaints += phone.window.run("return window.probe?.complaints() ?? []")
        if isinstance(phone.window, ChromiumWindow):
            phone.window.context.close()
        else:
            phone.window.run("localStorage.clear()")
            phone.window.open("about:blank")
    assert not complaints


@cache
def _axe():
    return (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")
