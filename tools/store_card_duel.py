"""`python -m tools.store_card_duel` solves Top Secret's duel again, and stores the hands' worths."""

import json
from pathlib import Path

from randolph_sim.games.top_secret import duel

if __name__ == "__main__":
    lines = ",\n".join(f'"{key}":{json.dumps(row, separators=(",", ":"))}' for key, row in duel.solve_all().items())
    Path(duel.__file__).with_name("duel.json").write_text(f"{{\n{lines}\n}}\n")
