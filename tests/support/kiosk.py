from companion.kiosk.demo import PIN, PretendSystem, knock, pick


def let_in(table, *labels):
    """Opens the staff menu, choosing the PIN if there is none, and follows these cards."""
    while at(table) in ("first-language", "place"):
        table.press("Later" if at(table) == "first-language" else "In a café")
    knock(table)
    table.press(*PIN * (2 if table.table.screen.name == "choose-pin" else 1))
    if at(table) == "first-self-test":
        table.press("Later")
    assert table.table.screen.name == "staff-menu"
    for label in labels:
        pick(table, label)


def installed(stick, kind=PretendSystem):
    """An `adapt` for an installed table, whose USB stick is this folder."""
    stick.mkdir(exist_ok=True)
    system = kind(stick)

    def adapt(parts):
        parts.system = system

    adapt.system = system
    return adapt


def at(table):
    return table.table.screen.name
