"""Dr. Futsch's bots, hints and review. An investigator uses its own cards and their answers, and nothing else."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.base import Advice, Bot, Sight, percent
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.planning import Order, Planner
from randolph_sim.bots.rating import Rating
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import KeyedRandom, Rng, below, pick
from randolph_sim.engine.work import Work, finish
from randolph_sim.games.dr_futsch.deck import DECK, WORN, card_name
from randolph_sim.games.dr_futsch.questioning import BEST
from randolph_sim.games.dr_futsch.rules import CARDS, DRAW, SHOW, WEAR, DrFutsch, DrFutschState

CLUES_HEEDED: Final = {"easy": 2, "normal": 3}
REVIEW_MATCHES: Final = 200


def heedful_card(clues: list[tuple[int, int]], heeded: int, rng: Rng) -> int:
    """Any new card that fits the last `heeded` clues."""
    suspects = DECK.suspects(clues[max(0, len(clues) - heeded) :])
    for card, _ in clues:
        suspects &= ~(1 << card)
    return pick(rng, DECK.listed(suspects))


class Investigator(Bot):
    """Heeds only its latest clues. A villain picks by lot, which no investigator can exploit."""

    def __init__(self, game: Game, heeded: int) -> None:
        super().__init__(game)
        self.heeded = heeded

    def choose(self, sight: Sight[DrFutschState], rng: Rng) -> int:
        state = sight.state
        if not state.disguised or state.game.draw:
            return pick(rng, sight.legal_actions())
        return SHOW.action(heedful_card(state.clues(sight.seat), self.heeded, rng))


def easy(game: Game) -> Bot:
    return Investigator(game, CLUES_HEEDED["easy"])


def normal(game: Game) -> Bot:
    return Investigator(game, CLUES_HEEDED["normal"])


class Detective(Planner):
    """Follows the best tree of cards, and picks by lot among equals."""

    def plan(self, sight: Sight[DrFutschState], rng: Rng) -> Work[Order]:
        state = sight.state
        if not state.disguised:
            card = below(rng, CARDS)
            return WEAR.action(card), f"Wear {card_name(card)}, or any other three: no disguise is harder than another."
        if state.game.draw:
            return DRAW, "Draw: with the cards face down there is nothing to choose."
        best = yield from BEST.best_cards(state.clues(sight.seat))
        return SHOW.action(pick(rng, best)), ""

    def weigh(self, sight: Sight[DrFutschState], planned: int, played: int, rng: Rng) -> Work[dict[int, list[float]]]:
        """Plays out the match many times over, with everyone following the best tree from here on."""
        state, seat, seed = sight.state, sight.seat, below(rng, 1 << 30)
        if played not in SHOW:
            even = yield from _chances(state, seat, [], seed)
            return {played: even}
        clues = state.clues(seat)
        costs = yield from BEST.costs(clues)
        chances: dict[int, list[float]] = {}
        for action in [played] if costs[SHOW.part(played)] == costs[SHOW.part(planned)] else [played, planned]:
            lengths = yield from BEST.lengths(clues, SHOW.part(action))
            after = yield from _chances(state, seat, sorted(lengths), seed)
            chances[action] = after
        return chances

    def explain(self, sight: Sight[DrFutschState], rating: Rating) -> Advice:
        action, clues = rating.best(), sight.state.clues(sight.seat)
        if action not in SHOW:
            return super().explain(sight, rating)
        card, suspects = SHOW.part(action), DECK.suspects(clues)
        count = suspects.bit_count()
        if count == 1:
            return Advice(action, f"Show {card_name(card)}: no other disguise fits your clues.")
        costs = finish(BEST.costs(clues))  # known since the plan
        why = "it may be the one" if suspects >> card & 1 else "it cannot be the one, but it sorts the rest best"
        reason = (
            f"Show {card_name(card)}: {why}. {count} disguises fit your clues, "
            f"and best play needs {costs[card] / count:.2f} more cards on average."
        )
        left = [(suspects & fitting).bit_count() for fitting in DECK.fitting[card]]
        rows = [[str(answer), percent(left[answer] / count), str(left[answer])] for answer in range(WORN + 1)]
        return Advice(action, reason, [["Answer", "Chance", "Disguises left"], *rows])


FRESH_LENGTHS: Final[list[int]] = []  # of the whole best tree, once they have been needed


def _chances(state: DrFutschState, seat: int, own: list[int], seed: int) -> Work[list[float]]:
    """`own` holds the further cards that `seat` needs for each of its suspects, if that is known."""
    game, rng = state.game, KeyedRandom(seed)
    if not FRESH_LENGTHS:
        lengths = yield from BEST.lengths([])
        FRESH_LENGTHS[:] = lengths
    taken = game.cards_taken(state.round, len(state.shown))
    now = [[length for length in FRESH_LENGTHS if length > cards] or [cards + 1] for cards in taken]
    if own:
        now[seat] = [taken[seat] + length for length in own]
    shares = [0.0] * game.players
    for _ in range(REVIEW_MATCHES):
        scores = state.scores
        for round_ in range(state.round, game.rounds):
            turn = _winning_turn(game, round_, now if round_ == state.round else [FRESH_LENGTHS] * game.players, rng)
            scores = scores.after(game.asker(round_, turn), game.cards_taken(round_, turn + 1))
        winners = game.result(scores)[1]
        for winner in winners:
            shares[winner] += 1.0 / (len(winners) * REVIEW_MATCHES)
        yield
    return shares


def _winning_turn(game: DrFutsch, round_: int, lengths: list[list[int]], rng: Rng) -> int:
    if game.draw:
        return below(rng, CARDS)
    askers = game.players - 1
    return min([(pick(rng, lengths[game.asker(round_, place)]) - 1) * askers + place for place in range(askers)])


BOTS: Final = Bots({"easy": easy, "normal": normal, "strong": Detective}, rater=Detective)
