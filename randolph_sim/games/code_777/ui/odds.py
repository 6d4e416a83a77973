"""What a rack is likely to hold, and how much an answer tells."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import log2

from randolph_sim.engine.cards import spread, unseen
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import Rng, shuffle
from randolph_sim.games.code_777.deduction import EVERY_RACK
from randolph_sim.games.code_777.questions import QUESTIONS, RACK_COUNT
from randolph_sim.games.code_777.tiles import CODE_OF, COPIES, ON_A_RACK, RACKS, code_name, rack_of, ways
from randolph_sim.stats.experiments import Experiment, Measure, Odds, quick

ABOUT_RACKS = [question for question in QUESTIONS if question.form == RACK_COUNT]
DEALS = [ways(COPIES, rack) for rack in EVERY_RACK]
CODES_MEASURED = 3


def code_chances() -> dict[int, Fraction]:
    """Before anything is seen, the likeliest first."""
    deals: Counter[int] = Counter()
    for rack, count in enumerate(DEALS):
        deals[CODE_OF[rack]] += count
    return {code: Fraction(count, sum(DEALS)) for code, count in deals.most_common()}


def entropy(weights: Iterable[float]) -> float:
    positive = [float(weight) for weight in weights if weight]
    total = sum(positive)
    return sum(weight / total * log2(total / weight) for weight in positive)


def deal(rng: Rng, racks: int) -> list[int]:
    tiles = spread(COPIES)
    shuffle(rng, tiles)
    return [rack_of(tiles[ON_A_RACK * n : ON_A_RACK * (n + 1)]) for n in range(racks)]


def first_answer_bits(rng: Rng) -> list[float]:
    """For each card: the bits that its answer is worth to a player who sees three newly dealt racks."""
    readers, *others = deal(rng, 3)
    stock = unseen(COPIES, [RACKS[rack] for rack in (readers, *others)])
    weights = {rack: weight for rack in EVERY_RACK if (weight := ways(stock, rack))}
    bits = []
    for question in QUESTIONS:
        rest, answers = question.total(others), [0] * 8
        for rack, weight in weights.items():
            answers[question.answer(rest + question.scores[rack])] += weight
        bits.append(entropy(answers))
    return bits


def experiments(game: Game) -> list[Experiment]:
    codes = dict(list(code_chances().items())[:CODES_MEASURED])
    measures = [
        Measure(
            question.topic,
            True,
            Fraction(sum(map(int.__mul__, DEALS, question.scores)), sum(DEALS)),
            question.topic.capitalize(),
        )
        for question in ABOUT_RACKS
    ]
    measures += [
        Measure(f"code {code_name(code)}", True, chance, f"The code is {code_name(code)}")
        for code, chance in codes.items()
    ]

    def one_rack(rng: Rng) -> Sequence[float]:
        (rack,) = deal(rng, 1)
        return [*(question.scores[rack] for question in ABOUT_RACKS), *(CODE_OF[rack] == code for code in codes)]

    return [Experiment("one rack", measures, quick(one_rack), label="Deal one rack")]


def more_experiments(game: Game) -> list[Experiment]:
    measures = [
        Measure(f"{card}: {question.topic}", False, label=f"Card {card}: {question.topic}")
        for card, question in enumerate(QUESTIONS, 1)
    ]
    return [
        Experiment(
            "bits in a first answer", measures, quick(first_answer_bits), label="Count the bits in a first answer"
        )
    ]


ODDS = Odds(
    experiments, more=more_experiments, unaffected_by=["points", "cards_first", "ghost_after_miss", "max_moves"]
)
