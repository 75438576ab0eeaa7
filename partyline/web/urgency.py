"""Lets bulk work on the server's loop stand back while a player is waiting for something."""

import asyncio
from contextlib import suppress

LONGEST_WAIT = 0.02  # so that bulk work goes on, however busy we are


class Urgency:
    """Put `with urgency:` around the work that goes first."""

    def __init__(self) -> None:
        self._under_way = 0
        self._calm = asyncio.Event()

    def __enter__(self) -> None:
        self._under_way += 1
        self._calm.clear()

    def __exit__(self, *_: object) -> None:
        self._under_way -= 1
        if not self._under_way:
            self._calm.set()

    async def give_way(self) -> None:
        if self._under_way:
            with suppress(TimeoutError):
                async with asyncio.timeout(LONGEST_WAIT):
                    await self._calm.wait()
