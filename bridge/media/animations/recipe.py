"""What an animation is made of. Light enough for a web process to import."""

from hashlib import blake2s

from engine.models import Stored


class Animation(Stored, frozen=True):
    """Colours, backdrop and lettering follow from the id, so they never tell two apart alone."""

    star: str  # the emoji that acts
    motion: str
    effect: str = ""
    expression: str = ""  # eyes of ours, drawn over the star's
    before: str = ""  # the emoji that turns into the star
    props: tuple[str, ...] = ()  # emoji beside the star
    words: str = ""

    @property
    def id(self) -> str:
        parts = (self.star, self.motion, self.effect, self.expression, self.before, *self.props)
        text = "|".join((*parts, self.words.upper())).replace("\ufe0f", "")
        return blake2s(text.encode(errors="replace"), digest_size=8).hexdigest()

    @property
    def title(self) -> str:
        """A screen reader names the emoji in its own language."""
        return " ".join(filter(None, (self.before, self.star, *self.props, self.words)))
