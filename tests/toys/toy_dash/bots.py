from randolph_sim.bots.parts import Bots


def forecast(state, rng):
    yield
    share = (1 + state.places[0]) / (2 + sum(state.places))
    return [share, 1 - share]


BOTS = Bots({}, forecast=forecast)
