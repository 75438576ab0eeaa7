"""What a table of G.I.F.T may set."""

from engine.options import Options, Speed


class GiftOptions(Options):
    speed: Speed = None
