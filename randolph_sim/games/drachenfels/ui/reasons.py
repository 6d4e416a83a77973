"""Why a touch on Drachenfels's map or cards plays no move."""

from randolph_sim.games.drachenfels.hands import BRIDGE, CARD_NAMES, CLOUD, DRAGON, NO_CARD, RAINBOW, SWAP
from randolph_sim.games.drachenfels.realm import SIDE
from randolph_sim.games.drachenfels.rules import BANISHING, CASTING, LOOKING, SWINGING, DrachenfelsState
from randolph_sim.scene.touch import Touch

REACH = 50
PENDING = {
    BANISHING: "First send the loser to a free start: one of the four coloured spaces at the edge.",
    LOOKING: "Your ride is over for this turn.",
    SWINGING: "Your ride is over. You may only swing the rainbow that you crossed to a free crag.",
}
SPELLS = {
    RAINBOW: "A rainbow stands on one of the four green crags by the lake.",
    BRIDGE: "A bridge goes over a crater or a chasm. There are only two, so when both are laid, touch one to move it.",
    DRAGON: "Touch a dragon, and then a free green spot or an empty stronghold to chase it to.",
    SWAP: "A swap needs a rival's knight on another space. Touch that knight.",
    CLOUD: "Touch a rival's knight, and then a free start to blow it to.",
}


def why_not(state: DrachenfelsState, touch: Touch) -> str:
    if state.phase in PENDING:
        return PENDING[state.phase]
    if touch.at[1] > SIDE:
        return _why_not_card(state, touch.sprite)
    space = touch.nearest(dict(enumerate(state.game.realm.places)), REACH)
    if space is None:
        return ""
    if not touch.chosen:
        return "Everything moves by cards. Touch a card first, and the board shows what it can do."
    if touch.chosen[0] == "discards":
        card = state.hands.top
    elif (name := touch.chosen[0].removeprefix("card-")) in CARD_NAMES:
        card = CARD_NAMES.index(name)
    else:
        return ""
    if card == BRIDGE and space in state.bridges and space in state.knights:
        return "A bridge stays where it is while a knight is on it."
    return SPELLS[card] if card in SPELLS else _why_not_ride(state, card, space)


def _why_not_card(state: DrachenfelsState, sprite: str) -> str:
    kind = sprite.partition("-")[0]
    if kind in ("deck", "top") and state.phase == CASTING:
        return "You can take a new hand, or reuse the top discard, only at the start of your turn."
    if kind not in ("top", "hand"):
        return ""
    card = state.hands.top if kind == "top" else int(sprite.rpartition("-")[2])
    if card == NO_CARD:
        return "No card has been played yet, so there is none to reuse."
    if card < RAINBOW:
        return "" if state.rides([card], state.rainbows)[0] else "Your knight has nowhere to ride by that exact count."
    return "" if state.spells(card) else "That card has nothing to work on now."


def _why_not_ride(state: DrachenfelsState, card: int, space: int) -> str:
    realm, here = state.game.realm, state.knights[state.mover]
    if space in state.rides([card], state.rainbows)[0]:
        return ""
    if space in state.dragons:
        return "No knight can pass a dragon. Chase it away with a dragon card."
    if space in realm.gaps and space not in state.bridges:
        return "A crater or a chasm can be crossed only by a bridge."
    if space in realm.strongholds and not state.armoured[state.mover]:
        return "You may enter a stronghold only in armour. Fetch yours from the castle."
    if space in realm.strongholds and realm.net.beside[space][0] not in state.bridges:
        return "The chasm in front of that stronghold needs a bridge."
    if space == realm.castle != here and not state.rainbows:
        return "The only way into the castle is over a rainbow, from a green crag."
    if space in state.knights and space != here and space in realm.crags + realm.strongholds:
        return "A crag or a stronghold has room for only one knight."
    counts = " or ".join(map(str, state.lengths(card)))
    return f"With this card the count is exactly {counts}, by an open road and with no turning back."
