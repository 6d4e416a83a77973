"""Every page of the real book, as a reader meets it."""

import re
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from randolph_sim import locator
from randolph_sim.games import catalog
from randolph_sim.server import dashboards
from tests.site import accessibility
from tests.site.pages import CHAPTERS, OTHER_PAGES, OVERFLOW, check_on_a_phone, open_dashboard


class Links(HTMLParser):
    """Each `href` and `src` of a page, with its tag's name. A tree of the whole page is slow to build."""

    def __init__(self, text):
        super().__init__()
        self.found = set()
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.found.update((tag, value or "") for name, value in attributes if name in ("href", "src"))


def test_every_link_and_file_is_inside_the_book(built_book):
    for name in [*OTHER_PAGES, *CHAPTERS]:
        page = built_book / name
        links = Links(page.read_text()).found
        assert links, name
        for tag, link in links:
            address = urlsplit(link)
            if address.scheme == "data" or (address.scheme and tag == "a") or not address.geturl().split("#")[0]:
                continue
            target = (page.parent / unquote(address.path)).resolve()
            assert not address.netloc and target.is_relative_to(built_book) and target.is_file(), f"{name}: {link}"


def test_every_page_credits_the_magazine_and_says_that_it_is_unofficial(built_book):
    for name in [*OTHER_PAGES, *CHAPTERS]:
        footer = (built_book / name).read_text().split("bd-footer-content", 1)[1]
        assert "Il Fogliaccio degli Astratti" in footer
        assert "unofficial" in footer


@pytest.mark.skipif(bool(catalog.only()), reason="RANDOLPH_ONLY may leave the page out")
def test_the_designers_tables_have_three_decimals_at_most(built_book):
    cells = BeautifulSoup((built_book / "design-your-own.html").read_text(), "html.parser").select(".dataframe td")
    assert cells and not [cell.text for cell in cells if re.search(r"\.\d{4}", cell.text)]


@pytest.mark.slow
@pytest.mark.parametrize("name", OTHER_PAGES)  # a chapter gets the same checks when its game is played
def test_a_page_is_accessible_on_a_phone_and_fetches_only_its_own_games(open_page, built_book, book_url, name):
    page = open_page()
    check_on_a_phone(page, built_book, book_url, name)
    accessibility.check_both_looks(page)


@pytest.mark.parametrize("scripts", [True, False], ids=["as a file", "without JavaScript"])
def test_a_chapter_can_be_read_where_it_cannot_be_played(open_page, built_book, book_url, scripts):
    name = CHAPTERS[0]
    page = open_page((built_book / name).as_uri() if scripts else book_url + name, java_script_enabled=scripts)
    expect(page.locator("[data-randolph] svg").first).to_be_visible()
    expect(page.locator(".randolph-host-note" if scripts else "[data-randolph] noscript > *").first).to_be_visible()
    expect(page.locator(".cell_output :is(img, svg):not([data-randolph] *, .ra *)").first).to_be_visible()


def test_maths_is_typeset_with_no_script(open_page, built_book):
    texts = {name: (built_book / name).read_text() for name in [*OTHER_PAGES, *CHAPTERS]}
    for name, text in texts.items():
        assert text.count("math notranslate") == text.count("<math"), name
    name = next(name for name, text in texts.items() if "<mfrac" in text)
    page = open_page((built_book / name).as_uri(), java_script_enabled=False)
    above, below = (part.bounding_box() for part in page.locator("mfrac:visible").first.locator("> *").all())
    assert above["y"] + above["height"] <= below["y"]


def test_the_book_follows_a_dark_system(open_page, book_url):
    page = open_page(book_url, color_scheme="dark")
    assert page.get_attribute("html", "data-theme") == "dark"


@pytest.mark.slow
@pytest.mark.parametrize("name", dashboards.find(locator.book_dir()))
def test_a_dashboard_opens_and_is_accessible_on_a_phone(open_page, live_url, name):
    page = open_page(width=360, height=740)
    open_dashboard(page, live_url, name)
    assert page.evaluate(OVERFLOW) <= 0
    accessibility.check_both_looks(page)


def test_on_a_phone_the_menu_opens_and_search_finds_a_page(open_page, book_url):
    page = open_page(book_url, width=360, height=740)
    page.locator(".bd-header-article .primary-toggle").click()
    page.locator("nav.bd-links").get_by_role("link", name="Glossary").click()
    page.wait_for_url("**/glossary.html")
    page.goto(f"{book_url}search.html?q=ludography")
    expect(page.locator("#search-results a[href^='ludography.html']").first).to_be_visible()
