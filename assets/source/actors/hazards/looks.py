"""What the hazards' pictures share."""
from pixels.palette import PALETTE, Palette, ramp

# What follows the name of an animation in each theme.
FOREST, CAVES, SUMMIT = "", ".caves", ".summit"
TOWN = ".town"
COAST = ".coast"
THEMES = (FOREST, CAVES, SUMMIT)
CASTLE = ".castle"

COLOURS: Palette = {
    **PALETTE,
    **ramp("ABCDE", "282132 453646 6a5058 9c7a70 d8c0a4"),  # the caves' rock
    **ramp("FGHI", "1b5a5a 2f8f7c 62c9a0 a6f0c6"),  # algae
    **ramp("JKLMN", "44528c 7c8cc0 b4c0e4 e4e6f4 2f3868"),  # snow, and the summit's rock
    **ramp("OP", "1c2f6a 3a68b4"),  # deep water
    **ramp("Q", "ffab52"),  # flame
    **ramp("RS", "fff5dc30 fff5dc70"),  # translucent paper
    **ramp("T", "110d1f50"),  # shade
}
