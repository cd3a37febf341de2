"""Checks a photograph that a setting names."""

from pathlib import Path

from companion.photos.kinds import ENDINGS
from companion.settings.litter import is_litter
from companion.settings.scalars import BadValue, suggestion
from companion.settings.spelling import as_spelt_in
from companion.settings.yaml_file import excerpt
from companion.words import _


def checked_photo(typed: str, folder: Path) -> str:
    """Returns the absolute path of a picture that can be drawn, or raises BadValue."""
    path = as_spelt_in(folder, typed).absolute()
    try:
        if not path.is_file():
            raise BadValue(_missing(typed, path))
        _decode(excerpt(typed), path)
    except OSError as error:
        message = _("{name} cannot be read ({reason}).")
        raise BadValue(message.format(name=excerpt(typed), reason=error.strerror)) from error
    return str(path)


def _missing(typed: str, path: Path) -> str:
    message = _("There is no picture {name}: it was looked for in {folder}.")
    message = message.format(name=excerpt(path.name or typed), folder=path.parent)
    nearby = sorted(
        file.name
        for file in path.parent.glob("*")
        if file.suffix.lower() in ENDINGS and not is_litter(file.name)
    )
    return f"{message} {suggestion(path.name, nearby[:20])}" if nearby else message


def _decode(name: str, path: Path) -> None:
    # Imported late, since Pillow is slow to load.
    from companion.photos.square import BadPhoto, TooLarge, WrongKind, square_of

    try:
        square_of(path)
    except WrongKind as error:
        if error.kind:
            message = _("{name} is in the {kind} format. Export it as a JPEG or PNG picture.")
        else:
            message = _("{name} is not a PNG or JPEG picture. Save it as one of those.")
        raise BadValue(message.format(name=name, kind=error.kind)) from None
    except TooLarge as error:
        message = _(
            "{name} is over {limit} megapixels, the limit for a picture of its kind. "
            "Save a smaller copy."
        )
        raise BadValue(message.format(name=name, limit=error.most_megapixels)) from None
    except BadPhoto:
        message = _("{name} is damaged or cut short. Copy it again.")
        raise BadValue(message.format(name=name)) from None
