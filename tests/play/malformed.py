"""What a broken page, a damaged file or a careless hand might send. Strategies for Hypothesis to draw and shrink."""

import functools
import json
import pkgutil

from hypothesis import strategies as st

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

texts = st.sampled_from(TEXTS) | st.text(st.characters(), max_size=6)
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=4,
)
junk = st.sampled_from(JUNK) | any_json  # left to itself, Hypothesis seldom draws the extremes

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


@st.composite
def retyped(draw, text):
    """Text with a slip of the hand in it."""
    start = draw(st.sampled_from(range(len(text) + 1)))
    end = start + draw(st.sampled_from([0, 1, 2, 8, len(text)]))
    slip = draw(st.sampled_from(["", text[start:end] * 2]) | st.sampled_from("[]();:,./\\\n" + text) | texts)
    return text[:start] + slip + text[end:]


def _near(value):
    if isinstance(value, str):
        return retyped(value)
    if isinstance(value, list):
        return st.sampled_from([value[:1], value[:-1], value[::-1], value + value[:1], value * 2])
    return st.sampled_from([value + step for step in (1, -1, 2, -2, 10)]) if type(value) is int else junk


@st.composite
def mutated(draw, original):
    """A copy of some JSON with one part replaced, dropped, doubled or slightly changed."""
    holder = [json.loads(json.dumps(original))]
    shapes = {}  # chosen first, or a long list would crowd out a lone field
    for path, value in _places(holder[0], (0,)):
        shapes.setdefault(tuple(key if isinstance(key, str) else 0 for key in path), []).append((path, value))
    alike = shapes[draw(st.sampled_from(list(shapes)))]
    (*way, key), old = draw(st.sampled_from(alike))
    parent = functools.reduce(lambda part, step: part[step], way, holder)
    change = draw(st.sampled_from(["junk", "near", "junk", "near", "junk", "drop", "sibling"]))
    if change == "drop" and way:
        del parent[key]
    elif change == "sibling" and len(alike) > 1:
        parent[key] = draw(st.sampled_from(alike))[1]
    else:
        parent[key] = draw(_near(old) if change == "near" else junk)
    return holder[0]


@functools.cache
def own_map(slug):
    try:
        return json.loads(pkgutil.get_data(catalog.package(slug), "map.json"))
    except OSError:
        return OTHER_MAPS[slug]


def option_values(slug, option):
    """Values that are nearly right for this kind of option, and junk."""
    field = option.field()
    if field["kind"] == "document":
        return mutated(own_map(slug)) | mutated(own_map(slug)).map(as_text)
    if field["kind"] == "words":
        nearly = st.sampled_from(["tea\neat\nate\n", ["tea", "eat"], "sha256:" + "0" * 64]).flatmap(mutated)
    elif field["kind"] == "text":
        example = option.label.partition("as in ")[2].partition(" (")[0]
        nearly = retyped(example or OTHER_TEXTS.get(option.name, str(option.default or "1,2")))
    else:
        edges = [field[end] + step for end in ("low", "high") if end in field for step in (-1, 0, 1)]
        nearly = mutated(option.default) | st.sampled_from([option.default, *edges, *dict(field.get("choices", []))])
    return st.booleans().flatmap(lambda is_junk: junk if is_junk else nearly)
