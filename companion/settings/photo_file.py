"""Checks a photograph that a setting names."""

from pathlib import Path

from companion.settings.scalars import BadValue, suggestion
from companion.settings.yaml_file import excerpt
from companion.words import _

_ENDINGS = {".png", ".jpg", ".jpeg"}


def checked_photo(typed: str, folder: Path) -> str:
    """Returns the absolute path of a picture that can be decoded, or raises BadValue."""
    path = (folder / typed).absolute()
    try:
        if not path.is_file():
            raise BadValue(_missing(typed, path))
    except OSError as error:
        raise BadValue(_unreadable(typed, error)) from error
    _decode(typed, path)
    return str(path)


def _missing(typed: str, path: Path) -> str:
    message = _("There is no picture {name}: it was looked for in {folder}.")
    message = message.format(name=excerpt(path.name or typed), folder=path.parent)
    nearby = sorted(file.name for file in path.parent.glob("*") if file.suffix.lower() in _ENDINGS)
    return f"{message} {suggestion(path.name, nearby[:20])}" if nearby else message


def _unreadable(typed: str, error: OSError) -> str:
    message = _("{name} cannot be read ({reason}).")
    return message.format(name=excerpt(typed), reason=error.strerror)


def _decode(typed: str, path: Path) -> None:
    from PIL import Image, UnidentifiedImageError

    try:
        with Image.open(path, formats=("PNG", "JPEG")) as image:
            image.draft(None, (1, 1))
            image.load()
        return
    except UnidentifiedImageError:
        message = _("{name} is not a PNG or JPEG picture. Save it as one of those.")
    except Image.DecompressionBombError:
        message = _("{name} has too many pixels. Save a smaller copy.")
    except (OSError, ValueError, SyntaxError) as error:  # Pillow raises each for a damaged file.
        if isinstance(error, OSError) and error.strerror:
            raise BadValue(_unreadable(typed, error)) from error
        message = _("{name} is damaged or cut short. Copy it again.")
    raise BadValue(message.format(name=excerpt(typed)))
