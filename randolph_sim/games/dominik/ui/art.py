"""A toy box, and a hedgehog on every card. All of it is our choice."""

from randolph_sim.games._pairs.ui.art_looks import ANY_COLOUR, Design, Look

DESIGN = Design(
    package="randolph_sim.games.dominik",
    mascot="hedgehog",
    back="#7fd0c4",
    ground="#f5b98a",
    looks=(
        Look(("soccer ball", "basketball", "volleyball", "baseball"), scale=0.85),
        Look(("automobile", "taxi", "sport utility vehicle", "police car")),
        Look(("sailboat", "speedboat", "passenger ship", "motor boat"), scale=0.78),
        Look(("top hat", "woman’s hat", "billed cap"), scale=0.88),
        Look(("running shoe", "man’s shoe", "high-heeled shoe", "hiking boot")),
        Look(("kite",), ANY_COLOUR, 0.9),
        Look(("drum",), ANY_COLOUR),
        Look(("teddy bear",), (0, 20, -50, 180)),
        Look(("umbrella", "closed umbrella"), ANY_COLOUR, 0.9),
    ),
)
PICTURES = DESIGN.pictures()
