"""The last step of building a release. One that cannot even load is never switched to."""

from importlib import import_module

from companion import words

_ENTRY_POINTS = (
    "companion.app.real_table",
    "companion.kiosk.staff.menu",
    "companion.system.updates.helper",
)

if __name__ == "__main__":
    for name in _ENTRY_POINTS:
        import_module(name)
    import_module("companion.cli.games").catalogue().import_games()
    words.compile_catalogues()
