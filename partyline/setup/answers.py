"""What is set so far, and saving more of it."""

import os
from collections.abc import Collection, Mapping
from pathlib import Path

from pydantic import SecretStr

from partyline.envfile import read_env_file, read_switched_off, write_env_file
from partyline.printing import note
from partyline.settings import Settings, SetupError, given_values, setting_names, settings_from

SECRETS = {
    name.upper() for name, field in Settings.model_fields.items() if field.annotation is SecretStr
}


class Answers:
    def __init__(self, path: Path, flags: Mapping[str, str], shown: Collection[str]) -> None:
        self.path = path
        self._flags, self._saved = dict(flags), set[str]()
        try:
            self._written, self._off = read_env_file(path), read_switched_off(path)
        except ValueError as error:
            raise SetupError(str(error)) from None
        # At a question, Enter must keep the file's value, whatever the shell has exported.
        kept = {name: value for name, value in self._written.items() if name in shown}
        self.in_force = given_values() | kept | dict(flags)

    @property
    def given(self) -> dict[str, str]:
        """With the defaults, and with what an earlier run left switched off."""
        fields = Settings.model_fields
        defaults = {
            name: fields[keyword].default
            for name, keyword in setting_names().items()
            if keyword in fields and isinstance(fields[keyword].default, str)
        }
        return defaults | self._off | self.in_force

    def are_written(self, names: Collection[str]) -> bool:
        return all(name in self._written for name in names)

    def save(self, values: Mapping[str, str], *, off: bool = False) -> None:
        try:
            write_env_file(self.path, values, off=off)
            self._written = read_env_file(self.path)
        except ValueError as error:
            raise SetupError(str(error)) from None
        self._saved |= values.keys()
        for name, value in values.items():
            self.in_force.pop(name, None)
            (self._off if off else self.in_force)[name] = value

    def save_flags(self) -> None:
        """Those that answered no question."""
        rest = {name: value for name, value in self._flags.items() if name not in self._saved}
        self.settings()  # raises rather than save what cannot be loaded
        self.save(rest)

    def settings(self) -> Settings:
        return settings_from(self.in_force)

    def point_out_the_environment(self) -> None:
        for name in sorted(self._saved):
            if os.environ.get(name, "").strip() not in ("", self._written.get(name)):
                note(f"Your environment sets {name}, which outranks the file. Run `unset {name}`.")
