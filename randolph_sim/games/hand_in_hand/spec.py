from randolph_sim.games.hand_in_hand.rules import INFO, HandInHand
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    HandInHand,
    view="hand_in_hand.ui.view:HandView",
    bots="hand_in_hand.bots:BOTS",
    odds="hand_in_hand.ui.odds:ODDS",
    exercises="hand_in_hand.ui.exercises:EXERCISES",
    study="hand_in_hand.study:batches",
    kit="hand_in_hand.paper.kit:kit",
)
