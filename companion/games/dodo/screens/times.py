"""The page behind a result, for grown-ups: how long each piece took, and what to try next."""

from collections.abc import Mapping
from itertools import zip_longest

from companion.games.dodo import phrases
from companion.games.dodo.best_times import best_times_ms, build_times_ms
from companion.games.dodo.plan import Plan
from companion.games.dodo.reports import reported_at_ms
from companion.games.dodo.rules.game import PIECES, Egg, Move, State
from companion.games.dodo.screens.start import WhichEgg
from companion.rules import Outcome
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


class Times(PlayScreen[State, Move]):
    def actions(self) -> Mapping[Key, Action]:
        table, game = self.table, self.play.game
        return {
            Key.LEAF: Action(_("Change"), "icons/cog", lambda: table.replace(WhichEgg(game))),
            Key.CLOUD: Action(_("Done"), "icons/yes", table.back),
        }

    def menu_action(self) -> Action:
        return Action(_("Back"), "icons/back", self.table.back)

    def draw(self, scene: Scene) -> None:
        scene.backdrop("table/backdrop")
        title(scene, self._advice())
        picture = "dodo/party" if self._is_won else "dodo/fell"
        scene.picture(picture, left_of(_REPORT, gap=6, width=400, height=290))
        card(scene, _REPORT)
        closest, chart = _REPORT.inset(14, 8).split_top(50)
        words = self._closest_call() if self.state.built else _("No piece was reported.")
        scene.text(words, closest, type_scale.SMALL)
        self._draw_times(scene, chart)

    @property
    def _is_won(self) -> bool:
        return self.state.outcome is Outcome.WON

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
        plan = Plan.behind(self.state.options)
        to_try = plan.to_try_next(self._is_won)
        if to_try is None:
            return _("Nothing is harder than that!") if self._is_won else _("One more go?")
        if to_try.egg is Egg.SCREEN:
            return _("Next, try {level}").format(level=_(to_try.level.name))
        if to_try.skulls != plan.skulls:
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
