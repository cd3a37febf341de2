"""Measures a whole table that starts with large photographs and draws them. It needs Linux.

python -m tests.bench.photo_memory
"""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PHOTOS = {
    "none": None,
    "JPEG, 48 MP": ("RGB", (8000, 6000), "JPEG", {}),
    "JPEG, 200 MP": ("RGB", (16320, 12240), "JPEG", {}),
    "progressive JPEG, 32 MP": ("RGB", (6528, 4896), "JPEG", {"progressive": True}),
    "progressive JPEG, 48 MP": ("RGB", (8000, 6000), "JPEG", {"progressive": True}),
    "PNG, 24 MP": ("RGBA", (6000, 4000), "PNG", {"compress_level": 1}),
    "PNG, 48 MP": ("RGB", (8000, 6000), "PNG", {"compress_level": 1}),
    "WebP, 5 MP": ("RGB", (2560, 1920), "WEBP", {"method": 0}),
}
DOUDOUS = ("teddy", "lion", "frog", "rabbit", "elephant")


def main() -> None:
    from PIL import Image

    for name, recipe in PHOTOS.items():
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            if recipe:
                mode, size, kind, options = recipe
                grain = Image.effect_noise((400, 300), 60).convert(mode)
                grain.resize(size, Image.Resampling.NEAREST).save(folder / "photo", kind, **options)
                for doudou in DOUDOUS:
                    (folder / f"{doudou}.jpg").hardlink_to(folder / "photo")
                lines = "".join(f"  {doudou}: {{photo: {doudou}.jpg}}\n" for doudou in DOUDOUS)
                (folder / "doudou.yaml").write_text(f"doudous:\n{lines}")
            print(f"{name}: ", end="", flush=True)
            command = [sys.executable, "-m", "tests.bench.photo_memory", scratch]
            subprocess.run(command, check=True, stderr=subprocess.DEVNULL)


def play(folder: Path) -> None:
    from companion.cli.virtual_table import virtual_table

    with virtual_table(folder / "data", folder) as table:
        table.open("doudou")
        table.press("Play")
        table.scan("frog/cubes", "lion/bed")
        table.display.save(folder / "shot.png")
        is_drawn = str(folder / "lion.jpg") in table.scene.pictures
        status = Path("/proc/self/status").read_text()
    peak, now = (int(kb) * 1024 / 1e6 for kb in re.findall(r"Vm(?:HWM|RSS):\s*(\d+)", status))
    verdict = "drawn" if is_drawn else "no photograph"
    print(f"{verdict}, peak {peak:.0f} MB, then {now:.0f} MB, {time.process_time():.1f} s of CPU")


if __name__ == "__main__":
    play(Path(sys.argv[1])) if sys.argv[1:] else main()
