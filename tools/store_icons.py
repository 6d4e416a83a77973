"""`python -m tools.store_icons` draws the app's icons from book/_static/logo.svg, with Chromium."""

import io
import re
import zlib

from PIL import Image, PngImagePlugin
from playwright.sync_api import sync_playwright

from randolph_sim import locator
from tests import browser as web

LOGO = locator.book_dir() / "_static" / "logo.svg"
# Each icon's side in pixels, and the logo's share of it. A system that cuts its own shape needs a filled margin.
ICONS = {"icon-192": (192, 1.0), "icon-512": (512, 1.0), "maskable-512": (512, 0.66), "apple-180": (180, 0.92)}


def logo_checksum() -> str:
    """An icon holds it, so that a test can tell when the icon is out of date."""
    return f"{zlib.crc32(LOGO.read_text(encoding='utf-8').encode()):08x}"


def main() -> None:
    logo = LOGO.read_text(encoding="utf-8")
    tile = re.findall(r'fill="(#\w+)"', logo)[0]
    notes = PngImagePlugin.PngInfo()
    notes.add_text("logo", logo_checksum())
    LOGO.with_name("icons").mkdir(exist_ok=True)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=web.find_chromium(), args=web.CHROMIUM_FLAGS).new_page()
        for name, (side, share) in ICONS.items():
            page.set_viewport_size({"width": side, "height": side})
            ground = "none" if share == 1 else tile
            style = f"svg {{ position: fixed; inset: 0; margin: auto; width: {share:.0%}; height: {share:.0%} }}"
            page.set_content(f"<style>html {{ background: {ground} }} {style}</style>{logo}")
            picture = Image.open(io.BytesIO(page.screenshot(omit_background=True))).quantize(64)
            picture.save(LOGO.with_name("icons") / f"{name}.png", optimize=True, pnginfo=notes)


if __name__ == "__main__":
    main()
