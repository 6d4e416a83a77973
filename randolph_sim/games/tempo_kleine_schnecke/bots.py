"""Nobody can play the snail race well or badly, so hints and the review give the chances instead."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.base import Advice, Sight, percent
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.work import Work
from randolph_sim.games._luck.bots import EQUAL_BOTS, estimated_shares, forced
from randolph_sim.games.tempo_kleine_schnecke.prospects import prospects
from randolph_sim.games.tempo_kleine_schnecke.rules import COLOURS, DICE, MOVE, NOBODY, THROW, TempoState


class Tipster(Rater):
    def rate(self, sight: Sight[TempoState], rng: Rng, played: int) -> Work[Rating]:
        state = sight.state
        rules = state.game
        if rules.last_wins and rules.snails_each > 1:  # one player may take both prizes, so the chances do not add
            return forced(sight, (yield from estimated_shares(state, rng)))
        yield
        chances = [0.0] * rules.players
        for snail, prospect in enumerate(prospects(state)):
            if rules.owners[snail] != NOBODY:
                chances[rules.owners[snail]] += float(prospect.first + prospect.last)
        return forced(sight, chances, True)

    def explain(self, sight: Sight[TempoState], rating: Rating) -> Advice:
        state = sight.state
        columns = 4 if state.game.last_wins else 3
        needs = state.settled().needs()
        table = [["Snail", "Steps to go", "First", "Last"][:columns]]
        for snail, prospect in enumerate(prospects(state)):
            row = [COLOURS[snail], str(needs[snail]), percent(float(prospect.first)), percent(float(prospect.last))]
            table.append(row[:columns])
        if state.used < DICE:
            colour = COLOURS[state.dice[state.used]]
            return Advice(MOVE, f"The die shows {colour}, so that snail creeps on. The table counts this throw.", table)
        return Advice(THROW, "Throw. It makes no difference who does: the dice alone choose the snails.", table)


BOTS: Final = Bots(EQUAL_BOTS, rater=Tipster)
