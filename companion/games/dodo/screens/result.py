"""After a game: how it went, piece by piece, and what to try next."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest

from companion.games.dodo import phrases
from companion.games.dodo.best_times import best_times_ms, build_times_ms
from companion.games.dodo.ladder import neighbour
from companion.games.dodo.pictures.gauges import draw_message
from companion.games.dodo.plan import Plan
from companion.games.dodo.reports import reported_at_ms
from companion.games.dodo.rules.game import PIECES, Egg, Move, State
from companion.games.dodo.screens.hammering import BIG_BUTTON_CALM, Hammered
from companion.games.dodo.screens.start import GetReady, WhichEgg
from companion.rules import Outcome
from companion.table.play import Play
from companion.table.screen import Action
from companion.table.screens.in_play import PlayScreen
from companion.ui import palette, type_scale
from companion.ui.geometry import Box
from companion.ui.layout import inside, left_of, under
from companion.ui.scene import Scene
from companion.ui.widgets import TITLE_ROW, card, title
from companion.words import _
from hardware.keys import Key

_REPORT = under(TITLE_ROW, gap=16, right=14, width=372, height=278)
_MESSAGE = under(TITLE_ROW, gap=18, right=38, width=252, height=274)


class Result(PlayScreen[State, Move]):
    deaf_seconds = 0.4

    def __init__(self, play: Play[State, Move]) -> None:
        super().__init__(play)
        self._big_button = Hammered(self.table, BIG_BUTTON_CALM)
        self._plan = Plan.behind(self.state.options)
        self._is_won = self.state.outcome is Outcome.WON
        self._next = _plan_to_try(self._plan, self._is_won)

    def actions(self) -> Mapping[Key, Action]:
        table, game, suggested = self.table, self.play.game, self._next
        ready = partial(GetReady, game, self._plan, follows_a_game=True)
        again = Action(_("Play again"), "icons/again", lambda: table.open(ready()))
        actions = {
            Key.MOON: again,
            Key.BIG: self._big_button.meaning(again),
            Key.LEAF: Action(_("Change"), "icons/cog", lambda: table.open(WhichEgg(game))),
            Key.CLOUD: Action(_("Home"), "icons/home", table.home),
        }
        if suggested:
            label, picture = (
                (_("Harder"), "icons/plus") if self._is_won else (_("Easier"), "icons/minus")
            )
            actions[Key.HEART] = Action(
                label, picture, lambda: table.open(GetReady(game, suggested))
            )
        return actions

    def draw(self, scene: Scene) -> None:
        scene.backdrop("table/backdrop")
        title(scene, self.speech()[0])
        picture = "dodo/party" if self._is_won else "dodo/fell"
        if not self.state.built:
            scene.picture(picture, left_of(_MESSAGE, gap=20, width=400, height=290))
            dodo = "dodo/dodo-happy" if self._is_won else "dodo/dodo"
            draw_message(scene, dodo, self._advice(), _MESSAGE)
            return
        scene.picture(picture, left_of(_REPORT, gap=6, width=400, height=290))
        card(scene, _REPORT)
        closest, rest = _REPORT.inset(14, 8).split_top(44)
        chart, advice = rest.split_top(182)
        scene.text(self._closest_call(), closest, type_scale.SMALL)
        self._draw_times(scene, chart)
        scene.text(self._advice(), advice, type_scale.NOTE, palette.BERRY)

    def speech(self) -> Sequence[str]:
        return [_(phrases.SAFE if self._is_won else phrases.FELL)]

    def _closest_call(self) -> str:
        reports = enumerate(zip(self.state.spare_ms, reported_at_ms(self.state), strict=True))
        spare_ms, number = min((spare, n) for n, (spare, at) in reports if at is not None)
        piece = phrases.piece_name(number)
        if spare_ms < 0:
            words = _("Closest call: {piece}, {seconds} s past the estimate")
        else:
            words = _("Closest call: {piece}, {seconds} s to spare")
        return words.format(piece=piece, seconds=round(abs(spare_ms) / 1000))

    def _advice(self) -> str:
        if self._next is None:
            return _("Nothing is harder than that!") if self._is_won else _("One more go?")
        if self._next.egg is Egg.SCREEN:
            return _("Next, try {level}").format(level=_(self._next.level.name))
        if self._next.skulls != self._plan.skulls:
            return _("Next, try with skulls") if self._is_won else _("Next, try without skulls")
        return _("Next, try fewer jokers") if self._is_won else _("Next, try more jokers")

    def _draw_times(self, scene: Scene, box: Box) -> None:
        """A bar for each piece's seconds, with the table's best beside it."""
        times = build_times_ms(self.state)
        bests = best_times_ms(self.table.store, self.state.options.skulls)
        longest = max(filter(None, (1, *times, *bests)))
        chart, legend = box.split_top(box.height - 22)
        for piece, (column, ms, best) in enumerate(
            zip_longest(chart.columns(PIECES, gap=4), times, bests)
        ):
            bars, foot = column.split_top(column.height - 28)
            if piece == PIECES - 1:
                scene.picture("dodo/boat", foot.inset(1))
            else:
                scene.text(str(piece + 1), foot, type_scale.NOTE)
            places = bars.centred_row(1 if None in (ms, best) else 2, bars.width / 2)
            ours, theirs = places[0], places[-1]
            if ms is not None:
                is_record = best is not None and ms < best
                _bar(scene, ours, ms, longest, palette.YELLOW if is_record else palette.BLUE)
            if best is not None:
                _bar(scene, theirs, best, longest, palette.MIST)
        names = (_("Your seconds"), _("Table's best"), _("New best"))
        colours = (palette.BLUE, palette.MIST, palette.YELLOW)
        for cell, name, colour in zip(legend.columns(3), names, colours, strict=True):
            swatch, words = cell.split_left(18)
            dot = Box.around(swatch.centre, 13)
            scene.plate(dot, colour, radius=4, outline=palette.INK, thickness=1.5)
            scene.text(name, words.inset(1, 0), type_scale.FINE, palette.SLATE, "left")


def _bar(scene: Scene, column: Box, ms: int, longest: int, colour: str) -> None:
    height = max(6, (column.height - 20) * ms / longest)
    bar = inside(column, left=1, right=1, bottom=0, height=height)
    scene.plate(bar, colour, radius=5, outline=palette.INK, thickness=2)
    seconds = str(min(99, round(ms / 1000))) if ms < 99_500 else "99+"
    scene.text(seconds, Box(column.x - 0.5, bar.y - 19, column.width + 1, 18), type_scale.FINE)


def _plan_to_try(plan: Plan, is_won: bool) -> Plan | None:
    if plan.egg is Egg.SCREEN:
        level = neighbour(plan.level, 1 if is_won else -1)
        return Plan.at_level(level) if level else None
    # The real egg's pace is fixed, so only the box's own variants can make it harder.
    steps = [Plan(Egg.REAL, jokers=jokers) for jokers in (10, 5, 0)]
    steps.append(replace(steps[-1], skulls=True))
    harder = [step for step in steps if _hardness(step) > _hardness(plan)]
    easier = [step for step in reversed(steps) if _hardness(step) < _hardness(plan)]
    return next(iter(harder if is_won else easier), None)


def _hardness(plan: Plan) -> tuple[bool, int]:
    return (plan.skulls, -plan.jokers)
