"""The places of the map and the plays of a turn, in words, for the log, the hints and the review."""

from __future__ import annotations

from randolph_sim.games.drachenfels.hands import CARD_NAMES, CLOUD, DRAGON, RAINBOW, SWAP
from randolph_sim.games.drachenfels.plays import BANISH, COLOURS, DONE, EXCHANGE, OFF, STEAL, SWING, Play
from randolph_sim.games.drachenfels.realm import SIDE, Realm


def compass(realm: Realm, space: int) -> str:
    across, down = realm.places[space][0] - SIDE // 2, realm.places[space][1] - SIDE // 2
    parts = ["south" if down > 0 else "north"] if 2 * abs(down) >= abs(across) else []
    return "-".join(parts + (["east" if across > 0 else "west"] if 2 * abs(across) >= abs(down) else []))


def place(realm: Realm, space: int) -> str:
    if space == realm.castle:
        return "the castle"
    for noun, spaces in (
        ("stronghold", realm.strongholds),
        ("chasm", realm.moats),
        ("crater", realm.craters),
        ("crag", realm.crags),
        ("star", realm.stars),
        ("start", realm.starts),
    ):
        if space in spaces:
            return f"the {compass(realm, space)} {noun}"
    return f"{'a green spot' if space in realm.greens else 'the road'} in the {compass(realm, space)}"


def told(realm: Realm, play: Play, ending: str = "") -> str:
    """As an order, or with the ending "s" as a report."""
    verb, rest = _phrase(realm, play)
    return f"{verb}{ending} {rest}" + (", with the top discard" if play.reused else "")


def _phrase(realm: Realm, play: Play) -> tuple[str, str]:
    kind, what = play.kind, play.what
    if kind == DONE:
        return "end", "the turn"
    if kind == EXCHANGE:
        return "draw", "a new hand"
    if kind == STEAL:
        return "steal", f"{play.to} card{'s' if play.to > 1 else ''} from {COLOURS[what].title()}"
    if kind == SWAP:
        return "swap", f"places with {COLOURS[what].title()}"
    if play.to == OFF:
        return "take", f"the {CARD_NAMES[kind]} away from {place(realm, what)}"
    to = place(realm, play.to)
    if kind < RAINBOW:
        return "ride", f"a {CARD_NAMES[kind]} to {to}"
    if kind == BANISH:
        return "send", f"the loser to {to}" + (", robbed of up to two cards" if what else "")
    if kind == CLOUD:
        return "blow", f"{COLOURS[what].title()} back to {to}"
    if kind == SWING:
        return "swing", f"the rainbow to {to}"
    if what == OFF:
        return "put", f"a {CARD_NAMES[kind]} on {to}"
    return "chase" if kind == DRAGON else "move", f"the {CARD_NAMES[kind]} from {place(realm, what)} to {to}"
