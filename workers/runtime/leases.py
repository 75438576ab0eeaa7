"""Working on one leased item, so that its failure touches no other."""

from collections.abc import Iterator
from contextlib import contextmanager

import structlog
from redis import RedisError

from engine.store.agenda import Agenda, Lease

log = structlog.get_logger()


@contextmanager
def apart(lease: Lease) -> Iterator[None]:
    """Work that fails is not committed, so its item falls due again when the lease runs out."""
    try:
        yield
    except RedisError as error:
        log.warning("redis is away", queue=lease.queue, error=type(error).__name__)
    except Exception:
        log.exception("work failed", queue=lease.queue)


@contextmanager
def holding(agenda: Agenda, lease: Lease) -> Iterator[None]:
    """For the last of the work on an item."""
    try:
        with apart(lease):
            yield
    finally:
        agenda.let_go(lease)
