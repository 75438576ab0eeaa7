"""The English catalogue, for tests of what lies below it."""

from bridge.language.catalogue import english
from bridge.language.recipient import Wording

MENU = english().attributes("command-menu")
worded = Wording(english()).text
