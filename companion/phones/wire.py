"""The messages on the network: pages go to a phone, and its answers are checked against them."""

import dataclasses
import json
from collections.abc import Iterator
from typing import Annotated, Protocol

import msgspec

from companion.table.phones import Answers, Countdown, Counters, Digits, Form, PhonePage, Pick

Short = Annotated[str, msgspec.Meta(max_length=200)]


class Hello(msgspec.Struct, tag="hello", forbid_unknown_fields=True):
    token: Short = ""
    code: Short = ""
    languages: list[Short] = []
    """The language tags that the phone would like, best first."""


class Reply(msgspec.Struct, tag="reply", forbid_unknown_fields=True):
    form: Short
    answers: dict[Short, int] = {}


Message = Hello | Reply
_decoder: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


class Line(Protocol):
    """One phone's connection. Any thread may use it."""

    address: str
    is_seated: bool

    def send(self, text: str) -> None:
        """Replaces whatever has not been sent yet, so a slow phone builds up no backlog."""


def read(text: str) -> Message | None:
    try:
        return _decoder.decode(text)
    except (msgspec.DecodeError, RecursionError):
        return None


def write(message: object, now: float) -> str:
    def plain(value: object) -> object:
        if isinstance(value, Countdown):
            # This is a length of time and not a time of day, since the phone's clock may be wrong.
            gone = 0 if value.since is None else now - value.since
            left = round(max(0, value.seconds - gone), 2)
            return {"label": value.label, "seconds": left, "runs": value.since is not None}
        if not dataclasses.is_dataclass(value):
            raise TypeError(f"{type(value).__name__} cannot be sent to a phone")
        members = ((each.name, getattr(value, each.name)) for each in dataclasses.fields(value))
        return {name: each for name, each in members if each and not callable(each)}

    return json.dumps(message, default=plain, separators=(",", ":"))


def forms_on(page: PhonePage) -> dict[str, Form]:
    sections = (section for tab in page.tabs for section in tab.sections)
    return {form.id: form for section in sections for form in section.forms}


def fits(form: Form, answers: Answers) -> bool:
    allowed = dict(_ranges(form))
    return answers.keys() == allowed.keys() and all(answers[n] in allowed[n] for n in allowed)


def _ranges(form: Form) -> Iterator[tuple[str, range]]:
    for field in form.fields:
        match field:
            case Pick():
                yield field.name, range(len(field.options))
            case Digits():
                yield field.name, range(10**field.length)
            case Counters():
                for counter in field.counters:
                    yield counter.name, range(counter.least, counter.most + 1)
