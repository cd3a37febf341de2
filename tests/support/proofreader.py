"""Checks every frame that a test meets, in every language."""

from itertools import combinations
from pathlib import Path

from companion.bundled import bundled
from companion.table.frame import compose, draw_notice
from companion.table.phrases import all_phrases
from companion.table.screens.oops import Oops
from companion.ui.geometry import SCREEN
from companion.ui.lettering import lay_out
from companion.ui.scene import Picture, Plate, Scene, Text
from companion.ui.viewport import Viewport
from companion.words import SOURCE_LANGUAGE, _, language, languages, use_language

VIEWPORTS = (Viewport((800, 480)), Viewport((1920, 1080)))
_passed = set()


class Proofreader:
    def __init__(self, player):
        self.player = player
        self.expects_oops = False
        self._heard = 0
        self._phrases = set()

    def __call__(self, _moment=None):
        table = self.player.table
        assert self.expects_oops or not isinstance(table.screen, Oops), "a screen failed: see log"
        self._check_phrases()
        seen = tuple(self.player.scene.shapes)
        if hash(seen) in _passed:
            return
        spoken = language()
        try:
            for code in languages():
                use_language(code)
                faults = list(faults_in(compose(self.player.loop.core).shapes))
                if table.notice and spoken == SOURCE_LANGUAGE:
                    faults += _notice_faults(table.notice)
                assert not faults, f"{table.screen.name}, in {code}: {faults}"
        finally:
            use_language(spoken)
        _passed.add(hash(seen))

    def _check_phrases(self):
        new, self._heard = self.player.ear.phrases[self._heard :], len(self.player.ear.phrases)
        spoken = language()
        for code in (spoken, *languages()):
            if not self._phrases.issuperset(new):
                use_language(code)
                self._phrases.update(all_phrases(self.player.games.values()))
        use_language(spoken)
        unlisted = set(new) - self._phrases
        assert not unlisted, f"said, but not in any phrases(), so it can have no clip: {unlisted}"


def faults_in(shapes, page=SCREEN):
    for shape in shapes:
        if isinstance(shape, Picture) and not _exists(shape.name):
            yield f"there is no picture {shape.name}"
        if isinstance(shape, Text):
            yield from _text_faults(shape, page)
    texts = [(n, shape) for n, shape in enumerate(shapes) if isinstance(shape, Text)]
    for (under, first), (over, second) in combinations(texts, 2):
        if _overlap(first.box, second.box) and not _is_veiled(first, shapes[under:over]):
            yield f"{first.words!r} overlaps {second.words!r}"


def _notice_faults(notice):
    """A notice keeps the words that it was told in, so they are translated here."""
    scene = Scene()
    draw_notice(scene, notice._replace(words=_(notice.words)))
    return faults_in(scene.shapes)


def _exists(name):
    if Path(name).is_absolute():
        return Path(name).is_file()
    return (bundled("assets") / "art" / f"{name}.svg").is_file()


def _text_faults(text, page):
    box = text.box
    if box.x < 0 or box.y < 0 or box.right > page.right or box.bottom > page.bottom:
        yield f"{text.words!r} is off the screen"
    for viewport in VIEWPORTS:
        room = viewport.upright_rect(box).size
        if not lay_out(text.words, text.size, room, viewport.scale).fits:
            yield f"{text.words!r} does not fit at {viewport.size}"


def _overlap(a, b):
    across = min(a.right, b.right) - max(a.x, b.x)
    down = min(a.bottom, b.bottom) - max(a.y, b.y)
    return across > 1 and down > 1


def _is_veiled(text, between):
    """Whether a plate as wide as the screen, such as a notice's, hides all of the lower text."""
    return any(
        isinstance(plate, Plate)
        and plate.box.width >= SCREEN.width
        and plate.box.y <= text.box.y
        and text.box.bottom <= plate.box.bottom
        for plate in between
    )
