"""Which game is at the table, and which play of it."""

from typing import Generic, Protocol, TypeVar


class GameAtTable(Protocol):
    @property
    def patience(self) -> float: ...

    @property
    def name(self) -> str: ...


class PlayAtTable(Protocol):
    def on_put_aside(self) -> None: ...


AnyGame = TypeVar("AnyGame", bound=GameAtTable)
AnyPlay = TypeVar("AnyPlay", bound=PlayAtTable)


class CurrentGame(Generic[AnyGame, AnyPlay]):
    def __init__(self) -> None:
        self._game: AnyGame | None = None
        self._play: AnyPlay | None = None

    @property
    def game(self) -> AnyGame | None:
        return self._game

    @property
    def play(self) -> AnyPlay | None:
        return self._play

    def change_to(self, game: AnyGame | None, play: AnyPlay | None = None) -> None:
        earlier, self._game, self._play = self._play, game, play
        if earlier is not None and earlier is not play:
            earlier.on_put_aside()
