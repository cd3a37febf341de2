"""One game in progress: its moves, its notes and its clock, kept in step with the store."""

import logging
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from typing import Any, Generic, Protocol

from companion.store.values import Status
from companion.table.bookmark import Bookmark, can_continue, read_bookmark, write_bookmark
from companion.table.family import Keepsake, note_played
from companion.table.game_clock import GameClock
from companion.table.notes import Notes
from companion.table.referee import Move, Referee, State
from companion.table.screen import Screen
from companion.table.screens.pages import Page
from companion.table.table import Table
from companion.table.timers import Alarm, earliest
from companion.table.unfinished import length_if_on_paper
from companion.words import N_, _

log = logging.getLogger(__name__)

NO_LONGER_FITS = N_("That game no longer fits the rules, so it has been put aside.")
SAVE_CLOCK_SECONDS = 5.0
"""A running clock is stored this often, so a power cut sets it back no further."""


class CannotResume(Exception):
    pass


class Playable(Protocol[State, Move]):
    """What a play, and its screens, need of their game. `Game` explains each member."""

    @property
    def table(self) -> Table: ...

    @property
    def referee(self) -> Referee[State, Move]: ...

    @property
    def patience(self) -> float: ...

    @property
    def ending_seconds(self) -> float: ...

    @property
    def notes(self) -> Notes: ...

    @property
    def name(self) -> str: ...

    def help_pages(self) -> Sequence[Page]: ...

    def new_game_screen(self) -> Screen: ...

    def screen(self, play: "Play[State, Move]") -> Screen: ...

    def undone(self, play: "Play[State, Move]") -> Sequence[Move] | None: ...

    def on_resumed(self, play: "Play[State, Move]") -> None: ...

    def on_time_up(self, play: "Play[State, Move]") -> None: ...

    def on_finished(self, play: "Play[State, Move]") -> None: ...

    def keepsakes(self) -> Sequence[Keepsake]: ...


class Play(Generic[State, Move]):
    """Make one with `begin` or `resume`. Either brings it to the table before it is returned."""

    def __init__(
        self, game: Playable[State, Move], start: State, bookmark: Bookmark, is_finished: bool
    ) -> None:
        self.game = game
        self.table = table = game.table
        self.moves: list[Move] = []
        self.states = [start]
        """`states[n]` is the state before `moves[n]`."""
        self.notes = Notes(bookmark.notes, self._save)
        self.clock = GameClock(lambda: table.now, self._save_unseen, bookmark.clock)
        self.began_at = table.now - bookmark.seconds
        """On the table's clock, moved on by any time that the game spent put aside."""
        self.revision = 0
        """It goes up with each change to the moves, the notes or the clock."""
        self._id, self._was_counted = bookmark.id, is_finished
        self._saved_at = table.now
        self._ending_until = table.now + game.ending_seconds if is_finished else None

    @classmethod
    def begin(
        cls, game: Playable[State, Move], options: Mapping[str, object]
    ) -> "Play[State, Move]":
        """Stores a new game, in place of any unfinished one. The caller shows it."""
        table, referee = game.table, game.referee
        start = referee.start(options)
        table.take_up(game)
        _count_waiting_game(table, game.name)
        stored_id = table.store.begin(game.name, referee.version, referee.options(start))
        play = cls(game, start, Bookmark(stored_id, 0.0, {}), is_finished=False)
        table.take_up(game, play)
        table.tally.begun[game.name] += 1
        play._save()
        return play

    @classmethod
    def resume(cls, game: Playable[State, Move]) -> "Play[State, Move]":
        """Replays the stored game. The caller shows it."""
        store, referee = game.table.store, game.referee
        game.table.take_up(game)
        stored = store.latest(game.name) if can_continue(store, game.name) else None
        if stored is None:
            raise CannotResume(_("There is no game to continue."))
        bookmark = read_bookmark(store, game.name)
        if bookmark is None or bookmark.id != stored.id:
            bookmark = Bookmark(stored.id, 0.0, {})
        is_finished = stored.status is Status.FINISHED
        try:
            if stored.rules_version != referee.version:
                raise ValueError(f"it was played under version {stored.rules_version} of the rules")
            play = cls(game, referee.start(stored.options), bookmark, is_finished)
            for written in stored.moves:
                play._apply(referee.read_move(written))
        except ValueError as error:
            log.warning("Stored game %d no longer replays, and is set aside: %s", stored.id, error)
            if is_finished:
                write_bookmark(store, game.name, Bookmark(stored.id, 0.0, {}))
            else:
                store.set_aside(stored.id, str(error))
                game.table.tally.unfinished[game.name] += 1
            raise CannotResume(_(NO_LONGER_FITS)) from error
        game.table.take_up(game, play)
        if not play.is_over:
            game.on_resumed(play)
        elif not is_finished:
            play._finish()
        return play

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def is_over(self) -> bool:
        return self.game.referee.outcome(self.state) != "playing"

    @property
    def seconds(self) -> float:
        """The time since the game began, less any that it spent put aside."""
        return self.table.now - self.began_at

    def make(self, *moves: Move) -> None:
        """Records the moves, and shows the screen that follows from them."""
        self.record(*moves)
        self.show()

    def record(self, *moves: Move, unseen: bool = False) -> None:
        """Applies and stores the moves, all or none, and stays on this screen.

        The next frame waits for the disk, unless the moves are `unseen`, as a clock's are.
        """
        self._rewrite(len(self.moves), moves, unseen)

    def show(self) -> None:
        """Closes every screen, and shows the one for the game as it stands."""
        self.table.take_up(self.game, self)
        self.table.start_over(self.game.screen(self))

    def show_politely(self) -> None:
        """For after a phone's move: whoever is in a menu or on a secret screen may finish first."""
        self.table.once_uncovered(self.show)

    @property
    def can_undo(self) -> bool:
        return self.game.undone(self) is not None

    def undo(self) -> None:
        wanted = self.game.undone(self)
        if wanted is None:
            return
        pairs = enumerate(zip(self.moves, wanted, strict=False))
        shorter = min(len(wanted), len(self.moves))
        kept = next((number for number, (old, new) in pairs if old != new), shorter)
        self._rewrite(kept, wanted[kept:], unseen=False)
        self.show()

    # The untyped way to the notes, which released games may use.

    @property
    def jottings(self) -> Mapping[str, Any]:
        return self.notes.stored

    def jot(self, **values: object) -> None:
        self.notes.update(values)

    # The table calls these.

    def next_alarm(self) -> Alarm | None:
        ends_at = self.clock.ends_at
        return None if ends_at is None else Alarm(ends_at, self._time_up)

    def next_chore(self) -> Alarm | None:
        """Storing that falls due by itself. Unlike an alarm, it keeps no table from going idle."""
        save = Alarm(self._saved_at + SAVE_CLOCK_SECONDS, self._save_unseen)
        seen = None if self._ending_until is None else Alarm(self._ending_until, self._end_ending)
        return earliest(save if self.clock.is_running else None, seen)

    def on_put_aside(self) -> None:
        self.clock.hold(True)
        self._end_ending()

    def _time_up(self) -> None:
        self.clock.run_out()
        self.game.on_time_up(self)

    def _end_ending(self) -> None:
        if self._ending_until is not None:
            self._ending_until = None
            self._save_unseen()

    def _rewrite(self, kept: int, moves: Sequence[Move], unseen: bool) -> None:
        referee, store = self.game.referee, self.table.store
        states = [self.states[kept]]
        for move in moves:
            states.append(referee.apply(states[-1], move))
        written = [referee.write_move(move) for move in moves]
        with store.transaction():
            with self.table.unseen_writes() if unseen else nullcontext():
                if kept < len(self.moves):
                    store.truncate(self._id, kept)
                self.moves[kept:], self.states[kept:] = moves, states
                for each in written:
                    store.append(self._id, each)
                self._ending_until = None
                self._save()
            if self.is_over:
                self._finish()

    def _apply(self, move: Move) -> None:
        self.states.append(self.game.referee.apply(self.state, move))
        self.moves.append(move)

    def _finish(self) -> None:
        game, state = self.game, self.state
        outcome, result = game.referee.outcome(state), game.referee.fields(state)
        self.table.store.finish(self._id, outcome, result, self.seconds)
        note_played(self.table, game.name)
        game.on_finished(self)
        if game.ending_seconds:
            self._ending_until = self.table.now + game.ending_seconds
            self._save()
        if not self._was_counted:
            self._was_counted = True
            self.table.tally.finished[game.name] += 1

    def _save(self) -> None:
        self.revision, self._saved_at = self.revision + 1, self.table.now
        is_ending_due = self._ending_until is not None
        bookmark = Bookmark(
            self._id, self.seconds, self.notes.stored, self.clock.reading, is_ending_due
        )
        write_bookmark(self.table.store, self.game.name, bookmark)

    def _save_unseen(self) -> None:
        with self.table.unseen_writes():
            self._save()


def _count_waiting_game(table: Table, game: str) -> None:
    """Counts the unfinished game, if any, that a new one is about to replace."""
    table.tally.unfinished[game] += table.store.has_unfinished(game)
    if (seconds := length_if_on_paper(table.store, game)) is not None:
        table.store.leave_to_paper(game, seconds)
        table.tally.on_paper[game] += 1
