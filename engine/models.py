"""The two bases of our data."""

from dataclasses import dataclass
from typing import dataclass_transform

from pydantic import BaseModel


class Stored(BaseModel, extra="allow"):
    """Any part of a record. Fields that only a later release knows are saved again as they came."""


@dataclass_transform(frozen_default=True)
class Value:
    """Every subclass is a frozen dataclass."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        dataclass(frozen=True)(cls)
