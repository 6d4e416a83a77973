"""What a broken page, a damaged file or a careless hand might send. Each maker takes a `random.Random`."""

import functools
import json
import pkgutil

from randolph_sim.games import catalog


class Nested:
    """Stands for lists within lists, which could not be printed."""

    def __init__(self, depth):
        self.depth = depth

    def __repr__(self):
        return f"Nested({self.depth})"


def built(value):
    """The value that is sent."""
    if isinstance(value, Nested):
        return functools.reduce(lambda inner, _: [inner], range(value.depth), [])
    if isinstance(value, dict):
        return {name: built(item) for name, item in value.items()}
    return [built(item) for item in value] if isinstance(value, list) else value


def as_text(value):
    """JSON, however deep it goes."""
    if isinstance(value, Nested):
        return "[" * value.depth + "]" * value.depth
    if isinstance(value, dict):
        return "{" + ",".join(f"{json.dumps(name)}:{as_text(item)}" for name, item in value.items()) + "}"
    return "[" + ",".join(map(as_text, value)) + "]" if isinstance(value, list) else json.dumps(value)


NUMBERS = [
    0,
    1,
    -1,
    2,
    7,
    99,
    1000,
    2**31,
    2**53,
    -(2**63),
    10**400,
    0.5,
    1.0,
    1e308,
    *map(float, ["nan", "inf", "-inf"]),
]
TEXTS = [
    "",
    " ",
    "0",
    "-1",
    "1e999",
    "nan",
    "9" * 5000,
    "²",
    "٣",
    "ß",
    "İ",
    "\ud800",
    "a\udfffb",
    "\0",
    "<b>",
    "a/b",
    "1:2,3",
]
JUNK = [None, True, False, *NUMBERS, *TEXTS, [], {}, [[]], [None], [{}], [0, 0], [[0, 0]], ["a", "a"], {"a": 1}]
JUNK += [{"\ud800": 0}, Nested(20), Nested(400), Nested(930), Nested(5000)]

# Good values of the options that have no example in their label or their game's folder.
OTHER_TEXTS = {
    "board": "W.../..K../..Y.../...B.../...G../...../...R",
    "endings": "s, es, ing",
    "favourite": "3",
    "planet_values": "10,10,5,5",
}
OTHER_MAPS = {"hand-in-hand": {"tiles": [["corner", "girl hat", "boy red"]] * 20}}


def _places(value, path=()):
    yield path, value
    if isinstance(value, (dict, list)):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _places(item, (*path, key))


def retyped(rng, text):
    """Text with a slip of the hand in it."""
    start = rng.randint(0, len(text))
    end = start + rng.choice([0, 1, 1, 2, 8, len(text)])
    slips = rng.choice([TEXTS, "[]();:,./\\\n", text or TEXTS, ["", text[start:end] * 2]])
    return text[:start] + rng.choice(slips) + text[end:]


def mutated(rng, original):
    """A copy of some JSON with one part replaced, dropped, doubled or slightly changed."""
    holder = [json.loads(json.dumps(original))]
    shapes = {}  # chosen first, or a long list would crowd out a lone field
    for path, value in _places(holder[0], (0,)):
        shapes.setdefault(tuple(key if isinstance(key, str) else 0 for key in path), []).append((path, value))
    alike = rng.choice(list(shapes.values()))
    (*way, key), old = rng.choice(alike)
    parent = functools.reduce(lambda part, step: part[step], way, holder)
    change = rng.choice(["junk", "junk", "junk", "drop", "near", "near", "sibling"])
    if change == "drop" and way:
        del parent[key]
    elif change == "sibling" and len(alike) > 1:
        parent[key] = rng.choice(alike)[1]
    elif change == "near" and isinstance(old, str):
        parent[key] = retyped(rng, old)
    elif change == "near" and isinstance(old, list):
        parent[key] = rng.choice([old * 2, old[:1], old[:-1], old[::-1], old + old[:1]])
    elif change == "near" and type(old) is int:
        parent[key] = old + rng.choice([-2, -1, 1, 2, 10])
    else:
        parent[key] = rng.choice(JUNK)
    return holder[0]


@functools.cache
def own_map(slug):
    try:
        return json.loads(pkgutil.get_data(catalog.package(slug), "map.json"))
    except OSError:
        return OTHER_MAPS[slug]


def option_value(rng, slug, option):
    """Junk, or a value that is nearly right for this kind of option."""
    field = option.field()
    if field["kind"] == "document":
        return rng.choice([lambda content: content, as_text])(mutated(rng, own_map(slug)))
    if rng.random() < 0.4:
        return rng.choice(JUNK)
    if field["kind"] == "words":
        return mutated(rng, rng.choice(["tea\neat\nate\n", ["tea", "eat"], "sha256:" + "0" * 64]))
    if field["kind"] == "text":
        example = option.label.partition("as in ")[2].partition(" (")[0]
        return retyped(rng, example or OTHER_TEXTS.get(option.name, str(option.default or "1,2")))
    edges = [field[end] + step for end in ("low", "high") if end in field for step in (-1, 0, 1)]
    return rng.choice([mutated(rng, option.default), *edges, *field.get("choices", [])])
