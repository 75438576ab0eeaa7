"""Why a file cannot be used. `media.ftl` words each reason."""

from engine.refusals import Refusal


class UnusableMedia(Refusal): ...


class EmptyFile(UnusableMedia): ...


class FileTooLarge(UnusableMedia):
    megabytes: int


class DownloadFailed(UnusableMedia): ...


class NoGifAtLink(UnusableMedia): ...


class UnknownFileType(UnusableMedia): ...


class VectorSticker(UnusableMedia):
    """It has images among its shapes."""


class ContactCard(UnusableMedia): ...


class SoundOnly(UnusableMedia): ...


class DamagedFile(UnusableMedia): ...


class TooManyPixels(UnusableMedia): ...


class TooHeavy(UnusableMedia):
    """It needs more time or memory than one job may take."""


class MediaFailed(UnusableMedia):
    """A decoder crashed, or our own code did."""


class Undrawable(UnusableMedia):
    """The font lacks a character, or there is no room. The words then go as text."""
