"""The palette of our pictures. Light enough for a web process to import."""

NIGHT = "#1b1340"
DUSK = "#2c2160"
MUTED = "#8d85b5"  # legible on both NIGHT and PAPER
PAPER = "#fffaf0"
CORAL = "#ff6b6b"
GOLD = "#ffd23f"
MINT = "#3ddc97"
SKY = "#4cc9f0"
LILAC = "#b99cff"
PINK = "#ff8fcf"
ORANGE = "#ff9f45"
ACCENTS = (GOLD, CORAL, SKY, MINT, LILAC, ORANGE, PINK)


def entry_colour(number: int) -> str:
    """The same on every board and page. Entries count from 1."""
    return ACCENTS[(number - 1) % len(ACCENTS)]
