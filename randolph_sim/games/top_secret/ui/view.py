"""How Top Secret is shown and clicked."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from randolph_sim.engine.words import plural
from randolph_sim.games.top_secret.hands import CARDS
from randolph_sim.games.top_secret.rules import (
    AGENTS,
    BLAST,
    BOMB,
    CARD,
    CASES,
    CONTENTS,
    DUEL,
    EMPTY_CORNER,
    END_TURN,
    KEEP_AGENT,
    LETTERS,
    MOVE,
    NONE,
    PACK,
    PACKING,
    PACKINGS,
    PLACE,
    POST,
    SEND_AGENT,
    TARGET,
    THROW,
    THROWS,
    TopSecret,
    TopSecretState,
)
from randolph_sim.games.top_secret.ui import art, reasons
from randolph_sim.games.top_secret.ui import view_words as words
from randolph_sim.games.top_secret.world import CORNERS
from randolph_sim.scene import cards
from randolph_sim.scene.focus import close_up
from randolph_sim.scene.scene import Box, Button, Move, Scene, Spot, Sprite
from randolph_sim.scene.svg import Point, Svg, circle, group, join, rect, stroke, text
from randolph_sim.scene.theme import GOLD, INK, WHITE, Livery
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

CITY_TOUCH, PIECE_TOUCH = 34, 27
TABLE_HEIGHT = 300
VACANCY = circle(0, 0, 17, GOLD, stroke=INK, stroke_width=3)
AGENT_READY = stroke("M-20 22A24 9 0 1 0 20 22", GOLD, 6)
AGENT_PICKED = rect(-25, -37, 50, 74, GOLD, rx=14, fill_opacity=0.35, stroke=INK, stroke_width=4)
CASE_READY = rect(-30, -20, 60, 42, rx=8, stroke=GOLD, stroke_width=5)
CASE_PICKED = rect(-33, -27, 66, 52, GOLD, rx=10, fill_opacity=0.35, stroke=INK, stroke_width=4)

Recent = Sequence[Step[TopSecretState]]


class TopSecretView(View[TopSecretState]):
    game: TopSecret
    dense = True

    def __init__(self, game: TopSecret) -> None:
        super().__init__(game)
        self.points = art.points(game.world)

    @cached_property
    def backdrop(self) -> Svg:
        starters, finishers = (
            {corner: self.livery(seat) for seat, corner in enumerate(corners)}
            for corners in (self.game.homes, self.game.goals)
        )
        return art.world_map(self.game.world, starters, finishers)

    def draw(self, state: TopSecretState, seat: int, recent: Recent) -> Scene:
        sprites = [Sprite("tracks", 0, 0, self._tracks(recent))]
        duelling = state.phase == DUEL and not state.is_terminal()
        if duelling:
            sprites.append(Sprite("duel", *self.points[state.front], art.blast(58), entrance="pop"))
        way = self._way(recent[-1])[1:-1] if recent else []
        via = [self.points[place] for place in way]
        sprites += self._cases(state, via) + self._agents(state, via) + self._scores(state)
        sprites += self._table(state, seat) if duelling else self._revelation(recent)
        focus, tray = self._focus(state, seat), None if state.throw == NONE else self._tray(state, recent)
        return Scene(art.WIDTH, art.HEIGHT, self.backdrop, sprites, self._in_words(state), focus, tray)

    def _focus(self, state: TopSecretState, seat: int) -> Box | None:
        """Round all that the mover can touch."""
        if state.phase != MOVE or state.player != seat or state.is_terminal():
            return None
        points = [(spot.x, spot.y) for move in self._journeys(state) for spot in move.path if isinstance(spot, Spot)]
        return close_up(points, art.WIDTH, art.HEIGHT) if points else None

    def _agent_point(self, state: TopSecretState, agent: int) -> Point:
        place, seat = state.agents[agent], agent // AGENTS
        if place < CORNERS:
            x, y = art.start_point(place)
            guest = self.game.players == 3 and place == EMPTY_CORNER
            return x + (24 * (seat - 1) if guest else -18), y - 12
        here = [other for other, where in enumerate(state.agents) if where == place]
        here.sort(key=lambda other: other // AGENTS == state.mover)  # an attacker stands outermost
        x, y = self.points[place]
        return x - 30 - 25 * here.index(agent), y - 16

    def _case_point(self, state: TopSecretState, case: int) -> tuple[Point, float]:
        here = state.cases_in(state.cases[case])
        rows, size = art.grid(len(here))
        column, row = divmod(here.index(case), rows)
        x, y = self.points[state.cases[case]]
        left = min(x + 14, art.WIDTH - 12 - 58 * size * ((len(here) - 1) // rows + 1))
        return (left + size * (29 + 58 * column), y + 14 - size * (20 + 43 * row) - (24 if left < x else 0)), size

    def _agents(self, state: TopSecretState, via: list[Point]) -> list[Sprite]:
        sprites = [
            Sprite(
                f"agent-{agent}",
                *self._agent_point(state, agent),
                art.agent(self.livery(agent // AGENTS)),
                via=via if place == state.front else (),
                fades=True,
            )
            for agent, place in enumerate(state.agents)
            if place != NONE
        ]
        for seat, home in enumerate(self.game.homes):
            x, y = art.start_point(home)
            sprites.append(Sprite(f"waiting-{seat}", x + 27, y - 12, art.count_badge(state.team(seat).count(home))))
        return sprites

    def _cases(self, state: TopSecretState, via: list[Point]) -> list[Sprite]:
        sprites = []
        for case, place in enumerate(state.cases):
            owner, bringer = case // CASES, state.bringers[case]
            if place != NONE:
                point, size = self._case_point(state, case)
            elif bringer == NONE:
                point, size = self._shelf(self.game.homes[owner], case % CASES, CASES), 1.0
            else:
                brought = state.brought(bringer)
                point, size = self._shelf(self.game.goals[bringer], brought.index(case), len(brought)), 0.8
            picture = group(art.case(self.livery(owner), LETTERS[case % CASES], state.contents[case]), scale=size)
            sprites.append(Sprite(f"case-{case}", *point, picture, via=via if place == state.front != NONE else ()))
        return sprites

    def _shelf(self, corner: int, index: int, count: int) -> Point:
        """Beside a corner: where cases wait to be placed, and where they are laid once delivered."""
        (x, y), (across, down) = art.base_centre(corner), art.outwards(corner)
        column, row = divmod(index, 2)
        step = 58 if count <= CASES else 116 / ((count + 1) // 2)
        if (across, down) == (-1, 1):  # above this one, to keep clear of Cape Horn
            return art.EDGE + 30 + step * column, y - art.BASE_HEIGHT / 2 - 26 - 46 * row
        return x - across * (art.BASE_WIDTH / 2 + 34 + step * column), y + down * (26 - 46 * row)

    def _scores(self, state: TopSecretState) -> list[Sprite]:
        sprites = []
        for seat, goal in enumerate(self.game.goals):
            tally = [text(str(state.score(seat)), 2, -11, 44, INK, "end"), text(f"/{TARGET}", 4, -4, 24, INK, "start")]
            sprites.append(Sprite(f"score-{seat}", *art.goal_point(goal), join(tally)))
        return sprites

    def _way(self, step: Step[TopSecretState]) -> list[int]:
        before = step.before
        if step.event.action not in self.game.moves:
            return []
        start, end, _ = self.game.move_of(step.event.action)
        return [start, *before.ways(start, before.enemies(before.mover))[end]]

    def _tracks(self, recent: Recent) -> Svg:
        """The routes that each colour took in its last turn."""
        last = {step.before.mover: step.before.turns for step in recent if step.before.phase == MOVE}
        lines = []
        for step in recent:
            way = self._way(step) if last.get(step.before.mover) == step.before.turns else []
            legs = [
                art.arc(self.points[one], self.points[other])
                for one, other in pairwise(way)
                if min(one, other) >= CORNERS
            ]
            if legs:
                lines.append(stroke("".join(legs), self.livery(step.before.mover).fill, 9, stroke_dasharray="1 15"))
        return join(lines)

    def _table_top(self, state: TopSecretState) -> float:
        """The duel is fought on the half of the map that leaves its city in sight."""
        return art.HEIGHT - TABLE_HEIGHT - 12 if self.points[state.front][1] < 450 else 12

    def _hand(self, state: TopSecretState, seat: int) -> list[tuple[int, cards.Place]]:
        held = CARDS[state.hands[seat]]
        places = cards.hand(len(held), art.CARD, art.WIDTH / 2, self._table_top(state) + 200, art.WIDTH - 90, gap=22)
        return list(zip(held, places, strict=True))

    def _table(self, state: TopSecretState, seat: int) -> list[Sprite]:
        """The duellists' hands are known to all. The viewer's, or else the attacker's, lies in front."""
        near, far = (state.defender, state.mover) if seat == state.defender else (state.mover, state.defender)
        top, theirs = self._table_top(state), CARDS[state.hands[far]]
        parts = [
            rect(12, top, art.WIDTH - 24, TABLE_HEIGHT, art.NIGHT, rx=16, stroke=GOLD, stroke_width=3, opacity=0.96),
            text(f"Duel in {words.place_name(state, state.front)}", 44, top + 40, 36, GOLD, "start"),
            text(f"{self.name(state.mover)} attacks, and wins a tie", 44, top + 84, 27, WHITE, "start"),
        ]
        for index, card in enumerate(reversed(theirs)):
            parts.append(
                group(art.duel_card(self.livery(far), card), x=art.WIDTH - 70 - 66 * index, y=top + 60, scale=0.54)
            )
        parts += [
            group(art.duel_card(self.livery(near), card), x=place.x, y=place.y)
            for card, place in self._hand(state, near)
        ]
        return [Sprite("table", 0, 0, join(parts))]

    def _revelation(self, recent: Recent) -> list[Sprite]:
        """The cards of the duel, or the contents of the case, that the last step turned over."""
        if not recent or not recent[-1].event.revealed:
            return []
        before, shown = recent[-1].before, words.cards_shown(recent[-1])
        if shown:
            x, y = self.points[before.front]
            seats = (before.mover, before.defender)
            pair = [
                group(art.duel_card(self.livery(seat), card), x=way * 27, turn=way * 7, scale=0.48)
                for seat, card, way in zip(seats, shown, (-1, 1), strict=True)
            ]
            return [Sprite(f"shown-{before.hands}", x, y - 92, join(pair), entrance="pop", fades=True)]
        content = recent[-1].event.revealed[0]
        news = (
            [art.blast(62), art.bomb(24)]
            if content == BOMB
            else [circle(0, 0, 36, GOLD, stroke=INK, stroke_width=3), text(f"+{content}", 0, 0, 38)]
        )
        goal = self.game.goals[before.mover]
        x, y = art.goal_point(goal)
        return [
            Sprite(
                f"opened-{before.bringers}", x, y - 62 * art.outwards(goal)[1], join(news), entrance="pop", fades=True
            )
        ]

    def _tray(self, state: TopSecretState, recent: Recent) -> Scene:
        throws, middle = state.turns - (state.phase == THROW), art.TRAY_HEIGHT / 2
        sprites = [
            Sprite(f"die-{index}-{throws}", 32 + 48 * index, middle, art.die(spots), entrance="roll")
            for index, spots in enumerate(THROWS[state.throw])
        ]
        lines = words.tray_lines(state, recent[-1] if recent else None, self.name)
        caption = [
            text(line, 110, middle + 24 * row - 12 * (len(lines) - 1), 19, WHITE if row else GOLD, "start")
            for row, line in enumerate(lines)
        ]
        sprites.append(Sprite("caption", 0, 0, join(caption)))
        return Scene(art.TRAY_WIDTH, art.TRAY_HEIGHT, art.tray(), sprites, ". ".join(lines))

    def _in_words(self, state: TopSecretState) -> str:
        lines = [f"{self.name(seat)} has {plural(state.score(seat), 'secret')}." for seat in range(self.game.players)]
        for place in range(self.game.world.size):
            teams = [(seat, state.team(seat).count(place)) for seat in range(self.game.players)]
            things = [plural(count, f"{self.name(seat)} agent") for seat, count in teams if count]
            things += [self._case_label(state, case) for case in state.cases_in(place)]
            if things:
                lines.append(f"In {words.place_name(state, place)}: {', '.join(things)}.")
        return " ".join(lines)

    def _case_label(self, state: TopSecretState, case: int) -> str:
        known = f" ({words.content_name(state.contents[case])})" if state.contents[case] >= 0 else ""
        return words.case_name(case, self.name) + known

    def moves(self, state: TopSecretState, seat: int) -> list[Move]:
        if state.phase == PACK:
            return _packings(self.livery(seat))
        if state.phase == POST:
            return [
                Move(SEND_AGENT, [Button("post", "Post an agent", True)]),
                Move(KEEP_AGENT, [Button("keep", "Keep all seven")]),
            ]
        if state.phase == DUEL:
            return [
                Move(CARD.of(card), [cards.spot(f"card-{index}", f"Play the {card}", place, art.CARD)])
                for index, (card, place) in enumerate(self._hand(state, seat))
            ]
        if state.phase == MOVE:
            return self._journeys(state)
        if state.phase == BLAST:
            return [
                Move(action, [self._agent_spot(state, self.game.losses.part(action), "Give up", art.sights(24))])
                for action in state.actions_of(seat)
            ]
        return [
            Move(action, [Spot(f"city-{city}", *self.points[city], CITY_TOUCH, self.game.world.names[city], VACANCY)])
            for action in state.actions_of(seat)
            for city in [self.game.placings.part(action)]
        ]

    def _agent_spot(self, state: TopSecretState, place: int, verb: str, mark: Svg) -> Spot:
        point = self._agent_point(state, state.agents.index(place, state.mover * AGENTS))
        return Spot(
            f"agent-in-{place}",
            *point,
            PIECE_TOUCH + 5,
            f"{verb} an agent in {words.place_name(state, place)}",
            mark,
            AGENT_PICKED,
        )

    def _journeys(self, state: TopSecretState) -> list[Move]:
        """A case is carried by touching it, and not its agent."""
        moves = [Move(END_TURN, [Button("end", "End turn")])]
        enemies = state.enemies(state.mover)
        ways = {start: state.ways(start, enemies) for start in state.team(state.mover)}
        for action in state.legal_actions()[1:]:
            start, end, case = self.game.move_of(action)
            target = self._destination(state, end, len(ways[start][end]), enemies[end])
            if case == NONE:
                moves.append(Move(action, [self._agent_spot(state, start, "Move", AGENT_READY), target]))
                continue
            label, (point, size) = f"Carry {self._case_label(state, case)}", self._case_point(state, case)
            marks = [group(mark, scale=size) for mark in (CASE_READY, CASE_PICKED)]
            moves.append(Move(action, [Spot(f"case-{case}", *point, PIECE_TOUCH * size, label, *marks), target]))
        return moves

    def _destination(self, state: TopSecretState, end: int, steps: int, enemies: int) -> Spot:
        number = [
            circle(0, 0, 20, art.RED if enemies else GOLD, stroke=INK, stroke_width=3),
            text(str(steps), 0, 0, 28, WHITE if enemies else INK),
        ]
        if end < CORNERS:
            frame = rect(-57, -49, 114, 98, GOLD, rx=10, fill_opacity=0.35, stroke=GOLD, stroke_width=7)
            return Spot(f"goal-{steps}", *art.goal_point(end), 48, f"Deliver it, in {plural(steps, 'step')}", frame)
        label = f"To {words.place_name(state, end)}, in {plural(steps, 'step')}" + (", and fight" if enemies else "")
        return Spot(
            f"to-{end}-{steps}",
            *self.points[end],
            CITY_TOUCH,
            label,
            join([art.sights(27), *number] if enemies else number),
        )

    def prompt(self, state: TopSecretState, seat: int) -> str:
        if state.phase == PACK:
            return "Pack cases A to D with 5 secrets, 3, 1 and a bomb. Shuffle, or choose."
        if state.phase == PLACE:
            case = state.next_to_place()
            return f"Touch a city for case {LETTERS[case % CASES]}, with {words.content_name(state.contents[case])}."
        if state.phase == POST:
            return "You may start one agent in the empty corner."
        if state.phase == DUEL:
            tie = "You win a tie" if seat == state.mover else "You lose a tie"
            return f"Choose a card. {tie}. An agent who loses with a 0 escapes."
        if state.phase == BLAST:
            return f"The bomb has taken the courier. Touch {plural(state.victims, 'more agent')} to lose."
        if state.bonus:
            return f"You have won {plural(state.bonus, 'extra step')} for that agent, to be used at once."
        steps = plural(state.steps, "step")
        if state.needs_foreign_case(seat):
            return f"{steps}. The next case that you deliver must be another player's."
        return f"{steps}. Touch an agent, or a case to carry it, and then a city."

    def why_not(self, state: TopSecretState, seat: int, touch: Touch) -> str:
        goals = {corner: art.base_centre(corner) for corner in range(CORNERS)}
        place = touch.nearest(goals, art.BASE_WIDTH / 2)
        city = touch.nearest(dict(enumerate(self.points[CORNERS:], CORNERS)), CITY_TOUCH + 10)
        return reasons.why_not(state, touch, place if city is None else city)

    def narrate(self, step: Step[TopSecretState]) -> str:
        return words.narrate(step, self.name)

    def describe(self, state: TopSecretState, action: int) -> str:
        if action in self.game.moves:
            return f"to go {words.route(state, action, self.name)}"
        return super().describe(state, action)

    def standing(self, state: TopSecretState, seat: int) -> str:
        agents = len(state.team(seat))
        hand = "\u202f".join(map(str, CARDS[state.hands[seat]]))  # thin spaces, which keep it on one line
        cards_word = "cards " if self.game.players < CORNERS else ""  # four seats leave no room for it
        return f"{plural(agents, 'agent')}, {cards_word}{hand}" if agents else "out"

    def verdict(self, state: TopSecretState) -> str:
        return words.short_of_ten(state, self.name) if state.ending == "most-secrets" else super().verdict(state)

    def actor(self, state: TopSecretState) -> int:
        return state.mover if state.phase == THROW else state.player

    def pause_ms(self, step: Step[TopSecretState]) -> int:
        if step.event.revealed:
            return 1500
        return 200 if step.before.phase in (PACK, PLACE) else 650


def _packings(livery: Livery) -> list[Move]:
    """By hand, a row of cases opens on the map for each content in turn. The case that is left gets the bomb."""
    shuffle, choose = Button("shuffle", "Shuffle them", primary=True), Button("choose", "Choose…")
    spots = {}
    for row, content in enumerate(CONTENTS[:-1]):
        for case, letter in enumerate(LETTERS):
            place = art.WIDTH / 2 + 210 * (case - 1.5), art.HEIGHT / 2 + 190 * (row - 1)
            marks = [art.packed_case(livery, letter, content, chosen) for chosen in (False, True)]
            label = f"{content}{letter}: put {words.content_name(content)} in case {letter}"
            spots[content, case] = Spot(f"pack-{content}-{letter}", *place, 80, label, *marks)
    return [Move(action, [shuffle]) for action in PACKING.all()] + [
        Move(action, [choose, *(spots[content, packing.index(content)] for content in CONTENTS[:-1])])
        for action, packing in zip(PACKING.all(), PACKINGS, strict=True)
    ]
