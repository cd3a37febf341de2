"""Spells our made-up names as they sound, for Piper and espeak-ng."""

import re

from companion.bundled import bundled


def respelt(language: str, phrase: str) -> str:
    import tomllib  # Imported late, since a phrase that has a clip never comes here.

    with (bundled("assets") / "voice" / "respellings.toml").open("rb") as file:
        respellings: dict[str, str] = tomllib.load(file).get(language, {})
    for name, sound in respellings.items():
        phrase = re.sub(rf"\b{re.escape(name)}", sound, phrase, flags=re.IGNORECASE)
    return phrase
