"""Draws SVG with ThorVG, which is four or five times as quick as SDL's own rasteriser.

The package thorvg-python brings the library. Its C functions are called directly, because the
package's classes cannot draw into a pygame surface, and keep a new ctypes type for every size.
"""

import ctypes
import platform
import threading
from ctypes import c_bool, c_char_p, c_float, c_int, c_uint8, c_uint32, c_void_p
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import pygame

Matrix = tuple[float, float, float, float, float, float]
"""Two rows of three, which take a point (x, y, 1) of the drawing to a pixel."""

_SIGNATURES = {
    "engine_init": (c_int, c_uint32),
    "swcanvas_create": (c_void_p, c_int),
    "swcanvas_set_target": (c_int, c_void_p, c_void_p, c_uint32, c_uint32, c_uint32, c_int),
    "canvas_add": (c_int, c_void_p, c_void_p),
    "canvas_draw": (c_int, c_void_p, c_bool),
    "canvas_sync": (c_int, c_void_p),
    "canvas_destroy": (c_int, c_void_p),
    "picture_new": (c_void_p,),
    "picture_load_data": (c_int, c_void_p, c_char_p, c_uint32, c_char_p, c_char_p, c_bool),
    "paint_set_transform": (c_int, c_void_p, c_void_p),
    "paint_set_opacity": (c_int, c_void_p, c_uint8),
    "paint_rel": (c_int, c_void_p),
}
_NO_OPTIONS = 0
_PREMULTIPLIED_ARGB = 1
_Matrix = c_float * 9
_one_at_a_time = threading.Lock()  # All canvases share the library's scratch memory.


def is_available() -> bool:
    return _library() is not None


def draw(
    svg: str, size: tuple[int, int], matrix: Matrix, opacity: float = 1, has_alpha: bool = True
) -> pygame.Surface:
    """Returns a surface whose colours are premultiplied by their alpha.

    Without `has_alpha`, each pixel's fourth byte still holds it, but pygame takes no notice.
    """
    tvg, source = _library(), svg.encode()
    assert tvg is not None
    surface = pygame.Surface(size, pygame.SRCALPHA if has_alpha else 0, 32)
    target = (surface._pixels_address, surface.get_pitch() // 4, *size, _PREMULTIPLIED_ARGB)
    with _one_at_a_time:
        picture = tvg.tvg_picture_new()
        if tvg.tvg_picture_load_data(picture, source, len(source), b"svg", None, True):
            tvg.tvg_paint_rel(picture)
            raise ValueError(f"This SVG cannot be read: {svg[:80]}")
        tvg.tvg_paint_set_transform(picture, _Matrix(*matrix, 0, 0, 1))
        tvg.tvg_paint_set_opacity(picture, round(255 * opacity))
        canvas = tvg.tvg_swcanvas_create(_NO_OPTIONS)
        tvg.tvg_swcanvas_set_target(canvas, *target)
        tvg.tvg_canvas_add(canvas, picture)  # The canvas owns the picture from here on.
        tvg.tvg_canvas_draw(canvas, False)
        tvg.tvg_canvas_sync(canvas)
        tvg.tvg_canvas_destroy(canvas)
    return surface


@cache
def _library() -> ctypes.CDLL | None:
    package = find_spec("thorvg_python")
    if package is None or package.origin is None or lacks_instructions():
        return None
    try:
        tvg = ctypes.CDLL(str(next(Path(package.origin).parent.glob("*thorvg-1.*"))))
    except (OSError, StopIteration):
        return None
    for name, (result, *arguments) in _SIGNATURES.items():
        function = getattr(tvg, f"tvg_{name}")
        function.restype, function.argtypes = result, arguments
    tvg.tvg_engine_init(0)  # It gets no threads of its own.
    return tvg


def lacks_instructions() -> bool:
    """The x86 build uses AVX2, and would crash on a cheap laptop that has none."""
    facts = Path("/proc/cpuinfo")
    is_x86_linux = platform.machine() == "x86_64" and facts.exists()
    return is_x86_linux and "avx2" not in facts.read_text(encoding="ascii").split()
