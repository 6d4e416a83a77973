"""A measurement or a comparison as HTML: verdict, plots, table and downloads."""

import math

from matplotlib.figure import Figure

from randolph_sim.analysis import leads, measurement_plots
from randolph_sim.analysis.measurement import BRANCHING, ENDINGS, LEAD_CHANGES, LENGTH, WINS, Measure, Measurement
from randolph_sim.analysis.plots import to_svg
from randolph_sim.analysis.versions import NAMES, Contrast, Versions, capital
from randolph_sim.engine.info import CAPPED
from randolph_sim.stats.intervals import Tally
from randolph_sim.templating import Macros
from randolph_sim.widgets.designers_lab.plan import Plan

Sides = dict[str, Measurement]

MANY_CAPPED = 0.2
ROOMY_SEATS = 4  # so few that the plot has two lines for each name
MEANINGS = {LENGTH: "Moves by players, waits aside.", LEAD_CHANGES: "In a game.", BRANCHING: "Choices a move."}
BRANCHING_METHOD = (
    "The number of legal moves at each move that a player made, averaged over the game. A wait is not a move, and a "
    "long turn is a series of small ones."
)
COMPARISON_METHOD = (
    "Game n of A and game n of B have the same seed, and the differences are taken within those pairs. Their intervals "
    "are widened for the {count} measures (Bonferroni), so that all of them hold together 19 times in 20. They are "
    "Tango's for shares and Student's for means. Decide on the number of games first: stopping as soon as a "
    "difference shows will find some that are not there."
)

_html = Macros("widgets/templates/report.html")


def sides_of(result: Measurement | Versions) -> Sides:
    return dict(zip(NAMES, (result.a, result.b), strict=True)) if isinstance(result, Versions) else {"A": result}


def page(plan: Plan, result: Measurement | Versions) -> str:
    sides = sides_of(result)
    played = len(sides["A"].games)
    count = f"{played:,}" + (f" of {plan.games:,}" if played < plan.games else "")
    noun = f"pair{'s' * (plan.games > 1)} of games" if plan.change else f"game{'s' * (plan.games > 1)}"
    script, stem = plan.script(played), f"{plan.slug}-{'compared' if plan.change else 'measured'}"
    return _html.page(
        title=f"{sides['A'].game.info.title} · {count} {noun}",
        a=plan.rules_in_words(),
        b=f"As A, with one change · {plan.change_in_words()}" if plan.change else "",
        verdict=result.verdict(),
        warnings=_warnings(sides),
        plots=_plots(sides),
        table=_comparison(result) if isinstance(result, Versions) else _estimates(result),
        methods=_methods(result),
        script=script,
        downloads=[
            ("Download the rows", f"{stem}.csv", "text/csv", result.csv()),
            ("Download the Python", f"{stem}.py", "text/x-python", script),
        ],
    )


def _warnings(sides: Sides) -> list[str]:
    notes = []
    for name, side in sides.items():
        where = f"In {name}, " if len(sides) > 1 else ""
        capped = sum(one.ending == CAPPED for one in side.games) / len(side.games)
        if capped >= MANY_CAPPED:
            notes.append(f"{where}{capped:.0%} of the games were cut off at the cap. Stronger bots may finish them.")
        if why := side.why_no_leads():
            notes.append(f"{where}{why[0].lower()}{why[1:]}" if where else why)
    return notes


def _figure(title: str, figure: Figure, caption: str) -> str:
    return _html.figure(title, to_svg(figure, f"{title}. {caption}"), caption)


def _plots(sides: Sides) -> str:
    measures = {name: side.measures() for name, side in sides.items()}

    def of(topic: str) -> dict[str, list[Measure]]:
        return {name: [one for one in found if one.topic == topic] for name, found in measures.items()}

    def spread(title: str, topic: str, x_label: str) -> str:
        found = {name: ones[0] for name, ones in of(topic).items() if ones}
        if not any(one.known() for one in found.values()):
            return ""
        means = [(f"{name}: " if len(sides) > 1 else "") + _mean_in_words(one) for name, one in found.items()]
        draw = measurement_plots.counts if topic == LEAD_CHANGES else measurement_plots.spread
        return _figure(title, draw(found, x_label), "\n".join(means))

    first = sides["A"]
    has_rivals = len(sides) == 1 and not leads.is_against_the_game(first.game)
    even = sum(len(one.winners) for one in first.games) / len(first.games) / first.game.players if has_rivals else None
    seats = "With 95% intervals. A shared win counts for each." + (" The line is the average." if has_rivals else "")
    if len(sides) > 1:
        seats = "\n".join(f"{name}: {side.verdict()}" for name, side in sides.items())
    names = [name.replace(" (", "\n(") for name in first.seats] if first.game.players <= ROOMY_SEATS else first.seats
    endings = measurement_plots.shares(of(ENDINGS), list(first.game.info.endings), "games, with 95% interval")
    return (
        _figure("Seat advantage", measurement_plots.shares(of(WINS), names, "wins", even), seats)
        + spread("Length", LENGTH, "moves in a game")
        + _figure("Ways of ending", endings, "The table says what each one is.")
        + spread("Lead changes", LEAD_CHANGES, "lead changes in a game")
        + spread("Branching", BRANCHING, "mean choices a move")
    )


def _mean_in_words(measure: Measure) -> str:
    value, interval = _estimate(measure)
    known = measure.known()
    if not known:
        return "Could not be counted."
    text = f"Mean {value} {interval} in {len(known):,} game{'s' * (len(known) > 1)}."
    if measure.topic == LEAD_CHANGES:
        changed = len(known) - known.count(0)
        text += f" At least one in {Tally(len(known), changed, changed).chance().percent()}."
    return text


def _estimate(measure: Measure) -> tuple[str, str]:
    value, low, high, games = measure.estimate()
    form = ".1%" if measure.is_share else ".1f" if measure.topic == LENGTH else ".2f"
    if not games:
        return "–", ""
    if math.isnan(low) or (len(set(measure.known())) == 1 and not measure.is_share):
        return f"{value:{form}}", "(no spread)"
    if form == ".2f" and high - low < 0.02:
        form = ".3f"
    return f"{value:{form}}", f"({max(0, low):{form}} to {high:{form}})"


def _row_heading(measure: Measure, side: Measurement) -> tuple[str, str]:
    name, meaning = measure.name, MEANINGS.get(measure.topic, "")
    if measure.topic == ENDINGS:
        ending = measure.ending
        name, meaning = f"Outcome “{ending}”", side.game.info.endings[ending]
    return capital(name), meaning


def _estimates(side: Measurement) -> str:
    return _html.estimates([(_row_heading(one, side), _estimate(one), len(one.known())) for one in side.measures()])


def _comparison(versions: Versions) -> str:
    rows = [
        (
            _row_heading(one.a, versions.a),
            _estimate(one.a),
            _estimate(one.b),
            _difference(one),
            capital(one.finding()),
            one.difference,
        )
        for one in versions.contrasts()
    ]
    return _html.comparison(rows)


def _difference(contrast: Contrast) -> tuple[str, str]:
    value, low, high = ("" if math.isnan(x) else contrast.number(x, "+") for x in contrast.difference.estimate[:3])
    return value.replace("-", "−") or "–", f"({low} to {high})".replace("-", "−") if low else ""


def _methods(result: Measurement | Versions) -> dict[str, str]:
    methods = {
        "Seat advantage": "How much more often a seat wins than the average seat, with exact intervals that are "
        "widened for the number of seats. It is a result about these bots.",
        "Lead changes": leads.METHOD + " The playouts have their own random numbers, and change no game.",
        "Branching": BRANCHING_METHOD,
    }
    if isinstance(result, Versions):
        methods["The comparison"] = COMPARISON_METHOD.format(count=len(result.a.measures()))
    return methods
