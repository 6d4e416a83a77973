"""Draws a picture from a game's `pictures.json`, which `python -m tools.store_pictures` makes."""

import colorsys
import json
import re
from functools import cache
from importlib import import_module

from randolph_sim.scene.svg import Svg, group, tag

GRID = 72  # the side of OpenMoji's square
FILL = re.compile(r'(?<=fill="#)[0-9a-f]{6}(?=")')


@cache
def _album(package: str) -> dict[str, str]:
    # Not pathlib, which is slow to import in a page.
    with open(f"{import_module(package).__path__[0]}/pictures.json", encoding="utf-8") as file:  # noqa: PTH123
        pictures: dict[str, str] = json.load(file)["pictures"]
    return pictures


def _turned(colour: str, degrees: int) -> str:
    hue, light, saturation = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(colour)))
    return bytes(round(part * 255) for part in colorsys.hls_to_rgb((hue + degrees / 360) % 1, light, saturation)).hex()


@cache
def picture(package: str, name: str, side: float, hue: int = 0, mirrored: bool = False) -> Svg:
    """Around the origin, with its colours turned `hue` degrees round the colour wheel."""
    markup = _album(package)[name]
    if hue:
        markup = FILL.sub(lambda found: _turned(found[0], hue), markup)
    centred = group(Svg(markup), x=-GRID / 2, y=-GRID / 2)
    scale = round(side / GRID, 3)
    return tag("g", centred, transform=f"scale({-scale if mirrored else scale} {scale})")
