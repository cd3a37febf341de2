"""An owner's names and photographs."""

import pygame
import pytest
from PIL import Image

from companion.cli.main import main
from companion.games.doudou.looks import GALLERY
from companion.games.doudou.settings import Settings
from companion.settings.photo_file import checked_photo
from companion.settings.scalars import BadValue
from companion.ui.art import render_picture
from companion.ui.geometry import Box
from companion.ui.scene import Picture
from hardware.keys import Key

RED, BLUE = (255, 0, 0), (0, 0, 255)


@pytest.fixture
def config(tmp_path):
    (tmp_path / "config").mkdir()
    return tmp_path / "config"


def rendered(path):
    return render_picture(Picture(Box(0, 0, 100, 100), str(path), 0, 1, 1), (100, 100))


def test_a_renamed_piece_is_shown_and_spoken_in_its_photograph(switch_on, we, config):
    Image.new("RGB", (60, 40), RED).save(config / "leo.png")
    table = switch_on({"doudou": "doudous: {lion: {name: 'Leo {0}', photo: leo.png}}"})
    we.hide(table)
    table.scan("lion/bed")
    assert str(config / "leo.png") in table.scene.pictures
    table.press(Key.STAR)
    we.hear_the_answer(table)
    assert {"Is it Leo {0}?", "It is Leo {0}!"} <= set(table.ear.phrases)


def test_the_longest_names_fit(switch_on, we):
    name = "Grandma Wilhelmina's enormous wardrobe!!"
    text = f'doudous: {{lion: {{name: "{name}"}}}}\nhideaways: {{bed: {{name: "{name}"}}}}'
    table = switch_on({"doudou": text})
    we.hide(table)
    we.ask(table, "lion/bed", Key.MOON)
    table.press("Guess")
    assert table.keys[Key.HEART] == "Grandma Wilh..."


def test_every_gallery_piece_has_its_phrases(table):
    phrases = set(table.games["doudou"].phrases())
    for pictures in GALLERY.values():
        assert len(pictures) >= 12
        assert all(phrases.issuperset(filter(None, wording[1:])) for wording in pictures.values())


def test_a_sideways_twelve_megapixel_photograph_stands_upright(config):
    photo = Image.new("RGB", (4000, 3000), BLUE)
    photo.paste(RED, (0, 0, 2000, 3000))
    exif = Image.Exif()
    exif[0x0112] = 6  # To be turned a quarter clockwise, which brings the left side to the top.
    photo.save(config / "phone.jpg", exif=exif)
    sprite = rendered(config / "phone.jpg")
    for x in (25, 75):
        assert sprite.get_at((x, 25))[:3] == pytest.approx(RED, abs=8)
        assert sprite.get_at((x, 75))[:3] == pytest.approx(BLUE, abs=8)
    assert sprite.get_at((1, 1)).a == 0


@pytest.mark.parametrize(
    ("mode", "colour", "ending", "expected"),
    [
        ("CMYK", (0, 255, 255, 0), "jpg", RED),
        ("L", 128, "jpg", (128, 128, 128)),
        ("I;16", 32768, "png", (128, 128, 128)),
        ("RGBA", (0, 0, 0, 0), "png", (255, 255, 255)),
    ],
)
def test_every_kind_of_pixel_is_drawn(config, mode, colour, ending, expected):
    path = config / f"odd.{ending}"
    Image.new(mode, (30, 30), colour).save(path)
    assert rendered(path).get_at((50, 50))[:3] == pytest.approx(expected, abs=8)


def test_a_photograph_that_vanishes_is_drawn_as_a_question_mark(config):
    gone, mark = rendered(config / "gone.png"), rendered("icons/help")
    assert pygame.image.tobytes(gone, "RGBA") == pygame.image.tobytes(mark, "RGBA")


@pytest.mark.parametrize(
    ("photo", "cause"),
    [
        ("phone.jpg", "is in the HEIC format"),
        ("huge.png", "is over 25 megapixels"),
        ("Leoo.jpg", 'Did you mean "leo.jpg"?'),
        ("elsewhere/leo.jpg", "There is no picture"),
        ("notes.png", "not a PNG or JPEG"),
        ("cut.jpg", "damaged or cut short"),
        (".", "There is no picture"),
        ("x" * 300 + "/leo.jpg", "cannot be read"),
    ],
    ids=lambda value: value[:20],
)
def test_config_check_names_a_bad_picture(config, capsys, photo, cause):
    Image.effect_noise((200, 200), 60).save(config / "leo.jpg")
    (config / "cut.jpg").write_bytes((config / "leo.jpg").read_bytes()[:3000])
    (config / "phone.jpg").write_bytes(b"\0\0\0\x18ftypheic")
    if photo == "huge.png":
        Image.new("1", (8000, 6000)).save(config / photo)
    (config / "notes.png").write_text("Not a picture")
    (config / "doudou.yaml").write_text(f"doudous:\n  lion: {{photo: {photo}}}")
    assert main(["config", "check", "--config", str(config)]) == 1
    message = capsys.readouterr().err
    assert "doudou.yaml, line 2: doudous.lion.photo" in message
    assert cause in message


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("leo.jpg", "LEO.JPG"),
        ("L\u00e9o.jpg", "Le\u0301o.jpg"),
        ("Le\u0301o.jpg", "l\u00e9o.jpg"),
        ("photos\\leo.jpg", "Photos/leo.jpeg"),
        (".\\leo.jpeg", "leo.jfif"),
        ("leo.jpg", "leo.jpg.JPG"),
        ("leo's.jpg", "leo\u2019s.jpg"),
        ("at 9.41 AM.png", "at 9.41\u202fAM.png.png"),
    ],
)
def test_a_photograph_is_found_however_a_laptop_spelt_it(config, typed, stored):
    (config / stored).parent.mkdir(exist_ok=True)
    Image.new("RGB", (9, 9), RED).save(config / stored, "JPEG")
    assert checked_photo(typed, config) == str(config / stored)


def test_no_guess_is_made_between_two_photographs(config):
    for name in ("leo.jpg", "Leo.jpg"):
        Image.new("RGB", (9, 9), RED).save(config / name)
    assert checked_photo("Leo.jpg", config) == str(config / "Leo.jpg")
    with pytest.raises(BadValue, match="Did you mean"):
        checked_photo("LEO.jpg", config)


def test_a_photograph_that_goes_bad_stops_neither_the_game_nor_the_next_start(
    switch_on, we, config
):
    Image.effect_noise((200, 200), 60).save(config / "leo.jpg")
    files = {"doudou": "doudous: {lion: {name: Leo, photo: leo.jpg}}"}
    table = switch_on(files)
    (config / "leo.jpg").write_bytes((config / "leo.jpg").read_bytes()[:3000])
    we.hide(table)
    table.scan("lion/bed")
    assert str(config / "leo.jpg") in table.scene.pictures
    drawn, mark = rendered(config / "leo.jpg"), rendered("icons/help")
    assert pygame.image.tobytes(drawn, "RGBA") == pygame.image.tobytes(mark, "RGBA")
    settings = switch_on(files).table.settings
    lion = settings.of("doudou", Settings).doudous["lion"]
    assert (lion.name, lion.photo) == ("Leo", None)
