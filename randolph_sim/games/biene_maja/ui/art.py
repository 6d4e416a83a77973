"""The meadow's pictures. The bee is an ordinary one, and not the licensed character."""

from randolph_sim.games._pairs.ui.art_looks import ANY_COLOUR, Design, Look

DESIGN = Design(
    package="randolph_sim.games.biene_maja",
    mascot="honeybee",
    back="#f6b93b",
    ground="#8fd16a",
    looks=(
        Look(("honey pot",), (0, -14)),
        Look(("tulip", "sunflower", "blossom", "rose")),
        Look(("worm",), (0, 30, -40, 15)),
        Look(("mushroom",), (0, 25, -50, 45)),
        Look(("butterfly",), ANY_COLOUR),
        Look(("snail",), ANY_COLOUR),
        Look(("frog",), (0, 45, -15, 80)),
        Look(("cricket",), (0, 40, -25, 70)),
        Look(("spider",)),
    ),
)
PICTURES = DESIGN.pictures()
