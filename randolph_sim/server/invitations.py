"""A table's link as others must be given it, with its QR code."""

import asyncio
from functools import lru_cache
from urllib.parse import urlsplit

import segno
from tornado.httputil import HTTPServerRequest

from randolph_sim.play.frames import Json
from randolph_sim.server.address import OWN_NAMES
from randolph_sim.server.handlers import Site

LONGEST_PAGE = 300


async def for_page(site: Site, request: HTTPServerRequest, table_id: str, page: object) -> Json:
    """`page` is the asker's own address. If that is this computer's name for itself, the network's takes its place."""
    origin = request.headers.get("Origin")
    if not (isinstance(page, str) and origin and page.startswith(f"{origin}/") and len(page) <= LONGEST_PAGE):
        return {"error": f"An invitation is for the asking page's own address, of at most {LONGEST_PAGE} letters."}
    is_private = urlsplit(origin).hostname in OWN_NAMES
    if is_private and site.lan_origin and urlsplit(origin).netloc == request.host:
        page, is_private = site.lan_origin + page.removeprefix(origin), False
    link = f"{page}?table={table_id}"
    return {"page": page, "link": link, "picture": await asyncio.to_thread(_picture, link), "isPrivate": is_private}


@lru_cache(256)
def _picture(link: str) -> str:
    return str(segno.make_qr(link).svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))
