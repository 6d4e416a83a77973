"""What the board says: prompts, the banner, the rules in brief, and the log."""

from collections.abc import Callable, Iterable

from randolph_sim.engine.auction import NOBODY, PASS, WAIT
from randolph_sim.games._corona import actions as act
from randolph_sim.games._corona import rules as course
from randolph_sim.games._corona.greedy import GRADES
from randolph_sim.games._corona.layout import A_DIE, A_MOON, A_PLANET, Format
from randolph_sim.games._corona.position import CHAIN, CLOCKWISE, EITHER_WAY, MORE_MOVES, ORDER, PLANETS, SQUARES, Move
from randolph_sim.games._corona.rules import CoronaState
from randolph_sim.games._corona.ui.art import Skin
from randolph_sim.games._corona.ui.view_places import best_of, showing_best
from randolph_sim.scene.view import Step

VARIATION_NAMES = ["No planets", "Advanced scoring", "Favourite star", "More moves", "Challenges", "Wagers"]
WAYS = {EITHER_WAY: "Move either way", CLOCKWISE: "Clockwise only", MORE_MOVES: "Clockwise ×1 or ×2, back ×½"}
SCORINGS = {
    SQUARES: "groups score 1, 4, 9…",
    CHAIN: "arrivals in a row score 1, 2, 3…",
    ORDER: "score 1, and 1 for each one found there",
}
PLAIN = {
    WAIT: "to wait",
    PASS: "to pass",
    act.CHALLENGE: "to challenge",
    act.SCATTER: "to scatter the pieces",
    act.STOP: "to stop",
    act.SHOW_BEST: "to see the best",
    act.GO_ON: "to go on",
    act.DEAL: "to deal",
}


def listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def variation(action: int) -> str:
    if action in act.VARIATION:
        return VARIATION_NAMES[act.VARIATION.part(action)].lower()
    if action in act.USE_PLANET:
        return f"a planet of {act.USE_PLANET.number(action)}"
    return f"{act.USE_DICE.number(action)} dice" if action in act.USE_DICE else f"{act.USE_MOONS.number(action)} moons"


def route(move: Move) -> str:
    return f"{move[0]} to {move[2]} with a {move[1]}"


def bet(stake: int) -> str:
    return f"{abs(stake)} {'for' if stake > 0 else 'against'}"


class Words:
    def __init__(self, skin: Skin, name: Callable[[int], str]) -> None:
        self.skin = skin
        self.name = name

    def rules_in_brief(self, rules: Format) -> str:
        bare = f"a bare {self.skin.place} scores {rules.bare_star}"
        extras = [("challenges", rules.challenge), ("wagers", rules.wager)]
        scoring = bare if rules.scoring == PLANETS else SCORINGS[rules.scoring]
        return " · ".join([WAYS[rules.moving], scoring, *(words for words, used in extras if used)])

    def next_piece(self, state: CoronaState) -> str:
        piece = state.layout.wants(state.rules)
        if piece == A_PLANET:
            return f"a {self.skin.prize} of {state.rules.planets[len(state.layout.planets)]}"
        return f"a {self.skin.piece}" if piece == A_MOON else "the red planet"

    def prompt(self, state: CoronaState, seat: int) -> str:
        phase, auction, piece, place = state.phase, state.auction, self.skin.piece, self.skin.place
        if phase == course.CHOOSING:
            return f"You deal. Choose variations, up to a highest bid of {state.game.dealers_limit}, and then Deal."
        if phase == course.SETTING:
            return f"You deal. Touch a {place} for {self.next_piece(state)}, or scatter the pieces."
        if phase == course.BIDDING:
            if state.game.trainer:
                return f"One die to each {piece}. Bid the most that you can score."
            if auction.leader == NOBODY:
                return f"One die to each {piece}. What can you score? Bid below."
            return f"{self.name(auction.leader)} leads with {auction.bid}. Can you score more?"
        if phase == course.LAST_CALL:
            return f"Do you challenge {self.name(auction.leader)}'s {auction.bid}, for {course.CHALLENGE_STAKE} points?"
        if phase == course.BETTING:
            who = "you" if seat == auction.leader else self.name(auction.leader)
            return f"Will {who} make {auction.bid}? Pick a side, and stake up to {state.scores[seat]}."
        if phase != course.PROVING:
            return f"{self.result(state)} The best was {best_of(state).score}."
        aim = "Score all you can" if state.game.relaxed else f"Make {auction.bid}"
        if state.placing:
            return f"{aim}. First place the dice: touch a die, and then its {piece}."
        return f"{aim}. Touch a {piece}, and then the {place} to move it to."

    def banner(self, state: CoronaState) -> tuple[int, str]:
        """The line below the wheel, and the seat that it is about."""
        phase, auction = state.phase, state.auction
        if phase == course.CUTTING:
            return NOBODY, "The highest throw deals"
        if phase in (course.CHOOSING, course.SETTING, course.DRAWING):
            return state.dealer, f"{self.name(state.dealer)} deals"
        if showing_best(state):
            return NOBODY, f"The best solution scores {best_of(state).score}"
        if phase == course.INTERVAL:
            return state.prover, "Nobody bid" if state.prover == NOBODY else self.result(state).removesuffix(".")
        if state.game.relaxed:
            return state.prover, f"{self.name(state.prover)} moves"
        if auction.leader == NOBODY:
            out = "" if state.barred == NOBODY else f" · {self.name(state.barred)} sits out"
            return NOBODY, f"No bid yet{out}"
        doubters = f" · challenged by {self._names(state.challengers)}" if state.challengers else ""
        return auction.leader, f"{self.name(auction.leader)} bids {auction.bid}{doubters}"

    def result(self, state: CoronaState) -> str:
        score, bid = state.position.score, state.auction.bid
        if state.prover == NOBODY:
            paid = state.changes[state.dealer]
            return "Nobody bid." + (f" {self.name(state.dealer)} takes {paid}, and deals again." if paid else "")
        name = self.name(state.prover)
        if state.game.relaxed:
            return f"{name} scores {score}."
        return f"{name} makes the bid of {bid}." if score >= bid else f"{name} fails, with {score} of {bid}."

    def describe(self, action: int) -> str:
        if action in PLAIN:
            return PLAIN[action]
        if action in act.BID:
            return f"to bid {act.BID.number(action)}"
        if action in act.MOVE:
            return f"to move from {route(act.move_of(action))}"
        if action in act.PUT:
            star, die = act.pairing_of(action)
            return f"to put a {die} on {self.skin.place} {star}"
        if act.stake_of(action):
            return f"to bet {bet(act.stake_of(action))}"
        return f"{self.skin.place} {act.SET_OUT.number(action)}" if action in act.SET_OUT else variation(action)

    def narrate(self, step: Step[CoronaState], done: str = "") -> str:
        """`done` stands in for what the player did."""
        before, after = step.before, step.after
        if after.choices:  # the tick is still open
            return ""
        lines = [done or self._action_line(step)]
        if after.start.stars and not before.start.stars:
            number = after.rounds + 1
            title = f"Problem {number}, {GRADES[after.grade]}" if after.game.trainer else f"Round {number}"
            lines.append(f"{title}. The dice are {listed(sorted(after.start.dice))}.")
        if after.rounds > before.rounds:
            lines += [self.result(after), self._payments(after), f"The best was {best_of(after).score}."]
        return " ".join(line for line in lines if line)

    def _action_line(self, step: Step[CoronaState]) -> str:
        before, after, action = step.before, step.after, step.event.action
        phase, name = before.phase, self.name(step.event.player)
        if phase == course.CUTTING:
            thrower, total = self.name(before.queue[len(before.drawn)]), act.THROW.number(action)
            return f"{thrower} throws {total}." + ("" if after.phase == phase else f" {self.name(after.dealer)} deals.")
        if phase == course.CHOOSING and action != act.DEAL:
            return f"{name} chooses {variation(action)}."
        if phase == course.SETTING and before.layout.wants(before.rules) < A_DIE <= after.layout.wants(after.rules):
            return f"{self.name(before.dealer)} sets out the board."
        if phase in (course.BIDDING, course.LAST_CALL):
            return self._calls(step)
        if phase == course.BETTING:
            return f"{name} does not bet." if action == PASS else f"{name} bets {bet(act.stake_of(action))}."
        if phase == course.PROVING and action in act.MOVE:
            return f"{name}: {route(act.move_of(action))}, +{after.position.gains[-1]}."
        if phase == course.SHOWING:
            best = best_of(before)
            return f"Best: {route(best.line[before.shown])}, +{best.gains[before.shown]}."
        return f"{name} stops." if action == act.STOP else ""

    def _calls(self, step: Step[CoronaState]) -> str:
        before, after = step.before, step.after
        calls = zip(before.polled or [step.event.player], step.event.revealed or [step.event.action], strict=True)
        lines, standing = [], before.auction.bid
        for seat, action in calls:
            if action == act.CHALLENGE:
                lines.append(f"{self.name(seat)} challenges {before.auction.bid}.")
            elif action in act.BID:
                amount = act.BID.number(action)
                late = "" if amount > standing else ", too late"
                lines.append(f"{self.name(seat)} bids {amount}{late}.")
                standing = max(standing, amount)
            elif action == PASS and not before.polled:
                lines.append(f"{self.name(seat)} passes.")
        if before.phase == course.BIDDING != after.phase and after.prover != NOBODY and not after.game.trainer:
            lines.append(f"The round goes to {self.name(after.prover)}, at {after.auction.bid}.")
        return " ".join(lines)

    def _payments(self, state: CoronaState) -> str:
        if state.prover == NOBODY or state.game.relaxed:
            return ""
        by_amount: dict[int, list[int]] = {}
        for seat, change in enumerate(state.changes):
            if change:
                by_amount.setdefault(change, []).append(seat)
        return " ".join(f"{self._names(seats)}: {change:+}." for change, seats in by_amount.items())

    def _names(self, seats: list[int]) -> str:
        return listed(map(self.name, seats)) if len(seats) <= 3 else f"{len(seats)} players"
