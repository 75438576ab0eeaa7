"""What every `Forked` process finds loaded."""

import gc

import twilio.rest.api
import twilio.rest.messaging  # noqa: F401

import partyline.commands.running  # noqa: F401
from bridge.language.catalogue import command_menus
from partyline.cli import build_app
from partyline.tunnel import keeper

build_app()
command_menus()  # reads every catalogue
keeper.PROBE_PAUSE = 0.1  # no resolver here remembers a name that it was asked for too soon
gc.freeze()
