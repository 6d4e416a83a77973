"""The print-and-play sheet."""

from randolph_sim.games.top_secret.hands import CARDS, FULL_HAND
from randolph_sim.games.top_secret.rules import AGENTS, BOMB, CONTENTS, FACES, TopSecret
from randolph_sim.games.top_secret.ui import art
from randolph_sim.games.top_secret.world import opposite
from randolph_sim.paper.dice import die_key
from randolph_sim.paper.ink import repainted
from randolph_sim.paper.kit import Board, Kit, flat, stands, two_sided
from randolph_sim.scene.cards import Size
from randolph_sim.scene.svg import Svg, group, text
from randolph_sim.scene.theme import LIVERIES


def _inside(content: int) -> Svg:
    return group(art.bomb(15), y=3) if content == BOMB else text(str(content), 0, 0, 40)


def kit(game: TopSecret) -> Kit:
    seats = LIVERIES[: game.players]
    starters = dict(zip(game.homes, seats, strict=True))
    chart = art.world_map(game.world, starters, {opposite(home): livery for home, livery in starters.items()})
    board = Board("The world", repainted(chart, blank=[art.SEA]), (0, 0, art.WIDTH, art.HEIGHT), 0.46, 50)
    cases = [(group(art.case(livery, "", -1), y=2), _inside(content)) for livery in seats for content in CONTENTS]
    cards = [art.duel_card(livery, value) for livery in seats for value in CARDS[FULL_HAND]]
    faces = [text(str(spots), 0, 0, 80) for spots, count in enumerate(FACES) for _ in range(count)]
    return Kit(
        [
            board,
            stands("Agents", [art.agent(livery) for livery in seats for _ in range(AGENTS)], Size(52, 70), 13.4),
            two_sided("Cases", cases, Size(62, 50), 20),
            die_key("The dice", faces, 100),
            flat("Duel cards", cards, Size(120, 164), 26.8),
        ],
        needs=["two dice"],
        notes=[
            "A case lies with its contents underneath, and only its owner may look. An agent who carries one stands "
            "on it. Read the dice by the key on the plates. Two play Red and Yellow; with three, add Blue."
        ],
    )
