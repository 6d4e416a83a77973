"""The exercises that the lessons set on Casablanca."""

from fractions import Fraction

from randolph_sim.games.casablanca.pieces import TOKENS
from randolph_sim.stats.exercises import Chance

NEEDED = 3
CAREFUL = Fraction(1, 10)  # the share of wrong numbers with which Blue bluffs
COPIES, ALL_TOKENS = TOKENS[NEEDED], sum(TOKENS)
UNSEEN = Fraction(COPIES, ALL_TOKENS)
ONE_HELD = Fraction(COPIES - 1, ALL_TOKENS - 1)


def _lie_given_claim(right: Fraction) -> Fraction:
    lies = (1 - right) * CAREFUL
    return lies / (lies + right)


EXERCISES = {
    "own-token": Chance(
        "The chance that the lifted token is a 3",
        lambda: ONE_HELD,
        lambda: {
            UNSEEN: "That was so before you looked at your own token. How many 3s are left?",
            Fraction(COPIES - 1, ALL_TOKENS): "Your token leaves one 3 fewer, and also one token fewer.",
            Fraction(COPIES, ALL_TOKENS - 1): "One of the two 3s is yours.",
            Fraction(COPIES - 1, ALL_TOKENS - 2): "The token that Blue keeps may be the other 3. Count all unseen.",
        },
        "Count the tokens that you have not seen, and the 3s among them.",
    ),
    "careful-liar": Chance(
        "The chance that the claim is a lie",
        lambda: _lie_given_claim(ONE_HELD),
        lambda: {
            CAREFUL: "That is the chance of a claim, given a wrong token. You need it the other way round.",
            (1 - ONE_HELD) * CAREFUL: "That is the share of lies among all turns. Keep only the turns with a claim.",
            _lie_given_claim(UNSEEN): "That forgets the 3 that you hold.",
            1 - _lie_given_claim(ONE_HELD): "That is the chance that the claim is true.",
        },
        "Picture 130 turns. In how many is the token right, and in how many does Blue bluff?",
    ),
}
