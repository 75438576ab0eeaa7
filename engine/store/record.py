"""The stored form of everything: JSON that says which format it is in."""

from collections.abc import Callable
from typing import Any, ClassVar, Self

from pydantic import model_validator

from engine.models import Stored

FORMAT = 2

Fields = dict[str, Any]


class NewerFormat(Exception):
    def __init__(self, found: object) -> None:
        super().__init__(f"This data is in format {found}; this release reads up to {FORMAT}.")


class Record(Stored):
    kind: ClassVar[str]  # the middle of its key
    # Each changes, in place, the fields of a record in that format to those of the next.
    migrations: ClassVar[dict[int, Callable[[Fields], None]]] = {}

    format: int = FORMAT

    @model_validator(mode="before")
    @classmethod
    def _migrate(cls, fields: Fields) -> Fields:
        found = fields.get("format", FORMAT)
        if found > FORMAT:
            raise NewerFormat(found)
        for older in range(found, FORMAT):
            if older in cls.migrations:
                cls.migrations[older](fields)
        return fields | {"format": FORMAT}

    def dump(self) -> bytes:
        return self.model_dump_json().encode()

    @classmethod
    def load(cls, data: bytes) -> Self:
        return cls.model_validate_json(data)
