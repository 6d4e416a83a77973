"""`python -m tools.store_cup_duel` solves Due Secoli di Guerre's duel again, and stores the strategies."""

from pathlib import Path

from randolph_sim.games.due_secoli_di_guerre import cup

if __name__ == "__main__":
    Path(cup.__file__).with_name("equilibrium.json").write_text(cup.solution_text())
