"""`partyline worker`."""

from contextlib import closing
from typing import Annotated

import typer

from engine.store.keys import QUEUES
from partyline.embedded import required_redis
from partyline.program import Program, calm_collector
from partyline.settings import SetupError, load_settings, require_channel
from partyline.signals import until_signalled, wait_for


def worker(
    media_only: Annotated[
        bool, typer.Option("--media-only", help="Only fetch files and draw pictures.")
    ] = False,
    no_media: Annotated[
        bool, typer.Option("--no-media", help="Leave that to other workers.")
    ] = False,
) -> None:
    """Keep time, send messages and prepare media. Needs REDIS_URL."""
    if media_only and no_media:
        raise SetupError("Give --media-only or --no-media, not both.")
    queues = [queue for queue in QUEUES if not (no_media if queue == "media" else media_only)]
    settings = load_settings()
    require_channel(settings)
    with (
        until_signalled() as stopping,
        closing(Program(settings, required_redis(settings))) as program,
    ):
        program.start_channels()
        program.start_worker(queues)
        calm_collector()
        wait_for(stopping)
