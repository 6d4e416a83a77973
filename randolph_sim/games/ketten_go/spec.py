from randolph_sim.games.ketten_go.rules import INFO, KettenGo
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    KettenGo,
    view="ketten_go.ui.view:KettenGoView",
    bots="ketten_go.bots:BOTS",
    goal="ketten_go.goal:GOAL",
    notation="ketten_go.ui.notation:SGF",
    exercises="ketten_go.ui.exercises:EXERCISES",
    study="ketten_go.study:batches",
    kit="ketten_go.paper.kit:kit",
)
