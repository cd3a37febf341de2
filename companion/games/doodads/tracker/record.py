"""The tracker's own option, move and field in the record format. The rest is the Dealer's."""

from companion.games.doodads.dealer.record import read_item, write_fx
from companion.games.doodads.tracker.rules.moves import HandOver
from companion.games.doodads.tracker.rules.state import TrackerState
from companion.table import shapes


def read_hand_over(value: object) -> HandOver:
    given = shapes.keyed(value, "hand_over", required=("from", "to", "item"))
    giver, taker = shapes.name(given["from"], "'from'"), shapes.name(given["to"], "'to'")
    return HandOver(giver, taker, read_item(given["item"]))


def write_hand_over(move: HandOver) -> object:
    return {"hand_over": {"from": move.giver, "to": move.taker, "item": move.item.value}}


def options(state: TrackerState) -> dict[str, object]:
    return {"recipes": "companion", **write_fx(state.box)}


def fields(state: TrackerState) -> dict[str, object]:
    return {"items": {player: [*map(str, items)] for player, items in state.items.items()}}
