"""Why an action was not taken. A refused action changes nothing."""


class Refusal(Exception):
    """The message is one plain sentence for the player. A `secret` one is never said in a room."""

    def __init__(self, reason: str, *, secret: bool = False) -> None:
        super().__init__(reason)
        self.secret = secret


class NotNow(Refusal):
    """Nothing of the kind is wanted from this player now. In a room it was probably just talk."""


class TooLate(Refusal):
    def __init__(self) -> None:
        super().__init__("Too late for that: the game has moved on.")
