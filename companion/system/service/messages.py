"""Messages from a root unit to the table, which translates them since it knows the language."""

import json
from typing import NamedTuple, Self

from companion.words import _


class Message(NamedTuple):
    template: str
    values: dict[str, str]

    @classmethod
    def of(cls, template: str, **values: object) -> Self:
        return cls(template, {name: str(value) for name, value in values.items()})

    def __str__(self) -> str:
        return _(self.template).format(**self.values)


class Refusal(Exception):
    """Why a root unit would not do what the table asked."""

    def __init__(self, template: str, **values: object) -> None:
        self.message = Message.of(template, **values)
        super().__init__(str(self.message))


def reply(folder: object = None, refusal: Message | None = None) -> str:
    """One line of the USB helper's answer."""
    return json.dumps({"folder": folder and str(folder), "refusal": refusal})
