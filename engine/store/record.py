"""The stored form of everything: JSON that says which format it is in."""

import json
from typing import ClassVar, Self

from pydantic import BaseModel, ValidationError

FORMAT = 1


class NewerFormat(Exception):
    def __init__(self, found: object) -> None:
        super().__init__(f"This data is in format {found}; this release reads up to {FORMAT}.")


class Record(BaseModel):
    kind: ClassVar[str]  # the middle of its key

    format: int = FORMAT

    def dump(self) -> bytes:
        return self.model_dump_json().encode()

    @classmethod
    def load(cls, data: bytes) -> Self:
        """Refuses what a later release wrote, which saving again would damage."""
        try:
            record = cls.model_validate_json(data)
        except ValidationError:
            found = json.loads(data).get("format", FORMAT)
            if found > FORMAT:
                raise NewerFormat(found) from None
            raise
        if record.format > FORMAT:
            raise NewerFormat(record.format)
        return record
