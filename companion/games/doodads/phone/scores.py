"""Points on a phone: where they came from, and why the game was won or lost."""

from collections.abc import Mapping
from dataclasses import replace

from companion.games.doodads.names import dollars, portrait, seat_name
from companion.games.doodads.phone.lessons import what_counts
from companion.games.doodads.phrases import Prompt, SeatPrompt, tie_break
from companion.games.doodads.rules.options import Options
from companion.games.doodads.rules.scoring import (
    DOLLARS_A_POINT,
    POINTS_A_DOODAD_TYPE,
    POINTS_A_THING_TYPE,
    Score,
    winners,
)
from companion.table.phones import PhonePage, Section, Tab, Tile
from companion.words import _, ngettext


def result_page(
    scores: Mapping[str, Score], options: Options, seat: str, *other_tabs: Tab
) -> PhonePage:
    ranked = sorted(scores, key=lambda each: scores[each].standing, reverse=True)
    rows = tuple(_standing(each, scores[each], each in winners(scores)) for each in ranked)
    sections = (
        Section("scores", _("Points"), rows=rows),
        Section("sum", _("Your points"), what_counts(options), rows=sum_of(scores[seat])),
    )
    rival = next(each for each in ranked if each != seat)
    return PhonePage(
        _("Game over"),
        _verdict(winners(scores), seat),
        "doodads/help-end",
        (Tab(_("Score"), "icons/trophy", sections), *other_tabs),
        dollars(scores[seat].dollars),
        hint=_why(scores, seat, rival),
        score=str(scores[seat].total),
    )


def sum_of(score: Score) -> tuple[Tile, ...]:
    """A row for each source of points, with its working."""

    def kinds(count: int, each: int) -> str:
        words = ngettext("{count} kind × {points}", "{count} kinds × {points}", count)
        return words.format(count=count, points=each)

    workings = (
        kinds(score.doodad_types, POINTS_A_DOODAD_TYPE),
        kinds(score.thing_types, POINTS_A_THING_TYPE),
        f"{score.ingredients} × 1",
        f"{dollars(score.dollars)} ÷ {DOLLARS_A_POINT}",
    )
    rows = zip(_sources(score), workings, strict=True)
    total = Tile("icons/trophy", _("Total"), badge=str(score.total), is_lit=True)
    return (*(replace(source, detail=working) for source, working in rows), total)


def _sources(score: Score) -> tuple[Tile, ...]:
    return (
        Tile("doodads/doodad", _("Doodads"), badge=str(score.doodad_points)),
        Tile("doodads/thing", _("Things"), badge=str(score.thing_points)),
        Tile("doodads/cards", _("Ingredients"), badge=str(score.ingredients)),
        Tile("doodads/coins", _("Money"), badge=str(score.dollar_points)),
    )


def _standing(seat: str, score: Score, has_won: bool) -> Tile:
    name, total = seat_name(seat), str(score.total)
    return Tile(portrait(seat), name, badge=total, parts=_sources(score), is_lit=has_won)


def _verdict(won: tuple[str, ...], seat: str) -> str:
    if len(won) > 1:
        return Prompt.SHARED_WIN.words
    return _("You win!") if seat in won else SeatPrompt.WINS.to(won[0])


def _why(scores: Mapping[str, Score], seat: str, rival: str) -> str:
    """Compares the seat with the best of the others."""
    lead = scores[seat].total - scores[rival].total
    if not lead:
        return tie_break(scores) or ""
    if lead > 0:
        margin = ngettext(
            "You finished {count} point ahead of {name}.",
            "You finished {count} points ahead of {name}.",
            lead,
        )
    else:
        margin = ngettext(
            "You finished {count} point behind {name}.",
            "You finished {count} points behind {name}.",
            -lead,
        )
    pairs = zip(_sources(scores[seat]), _sources(scores[rival]), strict=True)
    mine, theirs = max(pairs, key=lambda pair: (int(pair[0].badge) - int(pair[1].badge)) * lead)
    gap = _("{source} made the most difference: you scored {mine}, and {name} scored {theirs}.")
    return f"{margin} {gap}".format(
        count=abs(lead),
        name=seat_name(rival),
        source=mine.words,
        mine=mine.badge,
        theirs=theirs.badge,
    )
