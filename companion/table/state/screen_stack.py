"""The screens that are open, each on top of the one that it goes back to."""

from collections.abc import Callable
from typing import Generic, Protocol, TypeVar


class Stackable(Protocol):
    """The little that the stack, and other screens, need to know of a screen."""

    is_secret: bool
    keeps_time_when_covered: bool
    deaf_seconds: float

    def on_covered(self) -> None: ...

    def on_uncovered(self) -> None: ...

    def on_tag(self, uid: str) -> None: ...


AnyScreen = TypeVar("AnyScreen", bound=Stackable)


class ScreenStack(Generic[AnyScreen]):
    def __init__(self, first_screen: Callable[[], AnyScreen]) -> None:
        self._first_screen = first_screen
        self._screens: list[AnyScreen] = []
        self._waiting_work: Callable[[], None] | None = None

    @property
    def top(self) -> AnyScreen:
        if not self._screens:
            self._screens.append(self._first_screen())
        return self._screens[-1]

    @property
    def has_one_beneath(self) -> bool:
        return len(self._screens) > 1

    @property
    def timekeepers(self) -> list[AnyScreen]:
        """The screens whose timers, beeps and digits count now. The top one comes last."""
        covered = [screen for screen in self._screens[:-1] if screen.keeps_time_when_covered]
        return [*covered, self.top]

    def push(self, screen: AnyScreen) -> None:
        self.top.on_covered()
        self._screens.append(screen)

    def pop(self) -> None:
        self._screens.pop()
        self.top.on_uncovered()
        if self._waiting_work:
            self.once_uncovered(self._waiting_work)

    def replace_top(self, screen: AnyScreen) -> None:
        self._screens[-1:] = [screen]

    def replace_all(self, *screens: AnyScreen) -> None:
        self._screens, self._waiting_work = list(screens), None

    def once_uncovered(self, work: Callable[[], None]) -> None:
        if self.has_one_beneath or self.top.is_secret:
            self._waiting_work = work
        else:
            self._waiting_work = None
            work()
