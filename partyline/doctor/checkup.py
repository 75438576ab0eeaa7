"""Every check in turn. One mistake hides as few of the others as it can."""

from collections.abc import Generator, Iterator
from contextlib import closing
from difflib import get_close_matches

from redis import Redis, RedisError

from bridge.channel.contract import Channel, Finding
from bridge.language.catalogue import command_menus
from bridge.work.services import Services
from engine.store import keys
from partyline.doctor.budget import check_budget
from partyline.doctor.gifs import check_gifs
from partyline.doctor.losses import check_losses
from partyline.doctor.polling import check_polling
from partyline.doctor.reach import check_public_url
from partyline.doctor.shares import check_shares
from partyline.doctor.storage import check_redis, redis_trouble
from partyline.embedded import memory_redis, running_redis
from partyline.program import Program
from partyline.settings import Settings, SetupError, env_file_values, load_settings, setting_names
from partyline.tunnel.address import with_tunnel

CHANNEL_SECONDS = 120  # each of a check's calls has its own, shorter limit
MEND_SETTING = "Mend it in .env or the environment, which outranks the file."


def check_up(*, fix: bool) -> Iterator[Finding]:
    try:
        yield from _misspelt_names()
        settings = with_tunnel(load_settings())
    except SetupError as error:
        yield Finding(False, str(error), MEND_SETTING)
        return
    if settings.channels:
        yield Finding(True, "The settings are readable.")
    else:
        mend = (
            "Run `partyline setup`, or set TELEGRAM_BOT_TOKEN or the TWILIO_ settings. Until then "
            "`up` is a sandbox, and `host` seats browsers only."
        )
        yield Finding(False, "No channel has credentials.", mend)
    redis = yield from _store(settings)
    try:
        program = Program(settings, redis or memory_redis())  # the channels need no store
    except SetupError as error:
        yield Finding(False, str(error), MEND_SETTING)
        return
    menu = command_menus()
    with closing(program):
        yield from program.loop.run(check_public_url(settings, redis), CHANNEL_SECONDS)
        for channel in program.services.channels.values():
            findings = program.loop.run(channel.check(fix=fix, menu=menu), CHANNEL_SECONDS)
            yield from findings
            if redis:
                fixed = fix and all(finding.ok for finding in findings)
                yield from _lately(program.services, channel, fixed=fixed)
            if channel.can.paid and not (settings.operator_name and settings.operator_contact):
                text = "/terms and /privacy name no operator, which US registration demands."
                mend = "Run `partyline setup`, or set OPERATOR_NAME and OPERATOR_CONTACT."
                yield Finding(True, text, mend)
        yield from check_gifs(program)
        if redis:
            yield from check_shares(program.store)


def _lately(services: Services, channel: Channel, *, fixed: bool) -> Iterator[Finding]:
    """What the running server has recorded of the channel."""
    yield from _outage(services, channel, lift=fixed)
    yield from check_polling(services.store.redis, channel, fixed=fixed)
    yield from check_losses(services.store.restrictions, channel)
    if channel.can.paid:
        yield check_budget(services)


def _misspelt_names() -> Iterator[Finding]:
    known, written = setting_names(), env_file_values()
    for name in sorted(written.keys() - known):
        for meant in get_close_matches(name, known.keys() - written, n=1, cutoff=0.8):
            yield Finding(True, f".env sets {name}, which is not a setting.", f"Is it {meant}?")


def _store(settings: Settings) -> Generator[Finding, None, Redis | None]:
    """Returns Redis, if it can be used."""
    try:
        redis = running_redis(settings)
        yield from check_redis(redis)
        alive, media = redis.mget(keys.HEARTBEAT, keys.MEDIA_HEARTBEAT)
    except SetupError as error:
        yield Finding(False, "There is no Redis to look at.", str(error))
        return None
    except RedisError as error:
        yield redis_trouble(error)
        return None
    if alive and media:
        yield Finding(True, "A worker is alive.")
    elif alive:
        mend = "Start `partyline worker --media-only`, or a worker without `--no-media`."
        yield Finding(False, "No worker takes media, so no file or picture gets through.", mend)
    elif media:
        mend = "Start a worker without `--media-only`."
        yield Finding(False, "No worker keeps time, so nothing is sent and no timer fires.", mend)
    else:
        mend = "Start `partyline worker` with this REDIS_URL, or `partyline up`."
        yield Finding(False, "No worker is alive, so nothing is sent and no timer fires.", mend)
    return redis


def _outage(services: Services, channel: Channel, *, lift: bool) -> Iterator[Finding]:
    restrictions, label = services.store.restrictions, channel.label
    if (advice := restrictions.outage(channel.name)) is None:
        return
    if lift:
        restrictions.end_outage(channel.name)
        yield Finding(True, f"Lifted the pause on {label}.", f"If it comes back: {advice}")
    else:
        mend = f"{advice} Then run `partyline doctor --fix`."
        yield Finding(False, f"Sending by {label} is paused after a refusal.", mend)
