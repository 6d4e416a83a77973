"""The timeline and the family tree, as HTML. widgets/static/lineage.css styles them for book and dashboard alike."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from markupsafe import Markup

from randolph_sim.archive import history, markup
from randolph_sim.archive.entries import Entry, entries
from randolph_sim.archive.history import Relative
from randolph_sim.templating import Macros

LINKS = {"forerunner": "reworked as", "inspiration": "inspired", "conjectured": "perhaps akin to"}

_html = Macros("archive/templates/lineage.html", LINKS=LINKS)


@dataclass
class Branch:
    label: str
    children: dict[str, str] = field(default_factory=dict)  # the relation to each child, by the child's key


def timeline(games: Sequence[Entry], root: str = "") -> str:
    """A line a year: the games that came out in it, and the other editions that have a date."""
    by_slug = {game.slug: game for game in games}
    years: dict[int, list[str]] = {}
    for game in sorted(games, key=lambda game: game.number):
        if game.year is not None:
            detail = markup.year(game) if game.year_inferred else markup.fact(game, "publisher")
            title = _game_link(game, root) + markup.mark(game, "year")
            years.setdefault(game.year, []).append(_html.card(title, detail, "ours"))
    for edition in history.editions():
        if edition.slug in by_slug and edition.year is not None:
            game = by_slug[edition.slug]
            title = markup.link(f"{root}ludography.html#{game.slug}", edition.title or game.title)
            title += markup.dagger(edition, "title", "year")
            original = f"edition of {game.title}" if edition.title else "edition"
            detail = Markup(" · ").join(filter(None, (markup.details(edition, "publisher"), original)))
            years.setdefault(edition.year, []).append(_html.card(title, detail, "other"))
    return _html.timeline(years)


def family_tree(slugs: Collection[str] | None = None, root: str = "") -> str:
    """Each line of descent that leads to one of `slugs`, or to any game. Empty if there is none."""
    games = {game.slug: game for game in entries()}
    by_title = {game.title: game for game in games.values()}
    his = {game.title for game in history.career()}
    branches: dict[str, Branch] = {}
    for relative in history.related():
        if relative.relation not in history.DESCENT or (slugs is not None and relative.slug not in slugs):
            continue
        game = games[relative.slug]
        branches.setdefault(game.title, Branch(_game_card(game, root)))
        key = relative.title or f"before {game.title}"
        label = _game_card(by_title[key], root) if key in by_title else _relative_card(relative, key in his)
        branches.setdefault(key, Branch(label)).children[relative.leads_to or game.title] = relative.relation

    # Forebears with the same children share one tree, so that no game is drawn twice.
    children = {child for branch in branches.values() for child in branch.children}
    trees: dict[tuple[tuple[str, str], ...], Branch] = {}
    for key, branch in branches.items():
        if key not in children:
            trees.setdefault(tuple(branch.children.items()), Branch("", branch.children)).label += branch.label
    return _html.family_tree(list(trees.values()), branches)


def _game_link(game: Entry, root: str) -> str:
    return markup.link(f"{root}ludography.html#{game.slug}", game.title)


def _game_card(game: Entry, root: str) -> str:
    also = " · also " + markup.fact(game, "other_titles") if game.other_titles else ""
    return _html.card(_game_link(game, root), markup.year(game) + markup.mark(game, "year") + also, "ours")


def _relative_card(relative: Relative, is_his: bool) -> str:
    credited = relative._replace(author="Randolph") if is_his and not relative.author else relative
    detail = markup.details(credited, "author", "year")
    return _html.card(relative.title or "An unnamed game", detail, "other")
