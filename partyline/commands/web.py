"""`partyline web`."""

from partyline.serving import run_web
from partyline.settings import load_settings


def web() -> None:
    """Serve webhooks, pictures and table pages. Needs REDIS_URL."""
    run_web(load_settings())
