"""After the questions: registering with the platforms, and the command to run next."""

import os
import shlex
import shutil
import sysconfig
from contextlib import closing
from pathlib import Path

from bridge.channel.contract import Finding
from bridge.language.catalogue import command_menus
from partyline.embedded import memory_redis
from partyline.printing import show
from partyline.program import Program
from partyline.settings import Settings
from partyline.setup.asking import CHECK_SECONDS
from partyline.setup.interview import Plan


def register(settings: Settings, known: list[Finding]) -> bool:
    """As `doctor --fix` does. Returns whether nothing new is wrong."""
    menu = command_menus()
    with closing(Program(settings, memory_redis())) as program:
        fresh = [
            finding
            for channel in program.services.channels.values()
            if not channel.can.page
            for finding in program.loop.run(channel.check(fix=True, menu=menu), CHECK_SECONDS)
            if finding not in known
        ]
    for finding in fresh:
        show(finding)
    return all(finding.ok for finding in fresh)


def next_command(plan: Plan) -> str:
    """Spelt so that it works in the shell that ran us."""
    host = any(way.page for way in plan.ways)
    if "MAKELEVEL" in os.environ:
        return f"make {'host' if host else 'run'}{' TUNNEL=1' if plan.tunnel else ''}"
    installed = shlex.quote(str(Path(sysconfig.get_path("scripts"), "partyline")))
    program = "partyline" if shutil.which("partyline") else installed
    return f"{program} {'host' if host else 'up'}{' --tunnel' if plan.tunnel else ''}"
