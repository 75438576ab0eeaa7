"""Settings, from the environment or a `.env` file."""

import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal
from zoneinfo import ZoneInfo, available_timezones

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict
from redis import ConnectionPool, RedisError

from bridge.browser.settings import BrowserSettings
from bridge.channel.settings import ChannelSettings, WebAddress
from bridge.gifs.giphy import Rating
from bridge.sms.settings import SmsSettings
from bridge.telegram.settings import TelegramSettings
from partyline.envfile import read_env_file

GIF_HOSTS = (
    "giphy.com,gph.is,media*.giphy.com,i.giphy.com,"
    "tenor.com,media*.tenor.com,c.tenor.com,"
    "imgur.com,i.imgur.com"
)
MOST_CORES = 8  # a container may see far more than it has the memory for


class SetupError(Exception):
    """Something the operator must mend. The message says what, and holds no secret."""


@cache  # listing the zones opens hundreds of files
def zone_named(typed: str) -> str:
    """By its name or its city, in any case."""
    wanted, zones = "_".join(typed.lower().split()), sorted(available_timezones())
    exact = (zone for zone in zones if zone.lower() in (wanted, f"us/{wanted}"))
    by_city = (zone for zone in zones if zone.lower().endswith(f"/{wanted}"))
    if zone := next(exact, None) or next(by_city, None):
        return zone
    raise ValueError("it must be a time zone's name, such as America/New_York")


class Settings(TelegramSettings, SmsSettings, BrowserSettings, BaseSettings):
    """A channel is registered by being one of the bases."""

    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
        allow_inf_nan=False,
        hide_input_in_errors=True,
    )

    sms_daily_budget: float = Field(10, ge=0, le=1e9)
    sms_budget_timezone: ZoneInfo = ZoneInfo("UTC")
    operator_name: str = Field("", max_length=100)
    operator_contact: str = Field("", max_length=200)
    redis_url: SecretStr = SecretStr("")
    redis_connections: int = Field(8, ge=3)
    redis_self_signed: bool = False
    host: str = Field("", validation_alias="PARTYLINE_HOST")
    port: int = Field(8000, ge=0, le=65535)
    partyline_data: Path = Field(default_factory=lambda: user_data_path("partyline"))
    gif_hosts: str = GIF_HOSTS
    gif_library: Path | None = None
    giphy_api_key: SecretStr = SecretStr("")
    giphy_rating: Rating = "pg-13"
    giphy_api_url: WebAddress = "https://api.giphy.com"
    media_quota_mb: int = Field(512, gt=0)
    # With one to spare, a child that is stuck on a slow file leaves one for every core.
    media_children: int = Field(min(os.cpu_count() or 1, MOST_CORES) + 1, gt=0)
    metrics_token: SecretStr = SecretStr("")
    log_level: Literal["debug", "info", "warning", "error"] = "warning"
    web_concurrency: int = Field(1, gt=0)

    @field_validator("log_level", "giphy_rating", mode="before")
    @classmethod
    def _any_case(cls, value: str) -> str:
        return value.strip().lower()

    @field_validator("sms_budget_timezone", mode="before")
    @classmethod
    def _zone(cls, value: ZoneInfo | str) -> ZoneInfo:
        return value if isinstance(value, ZoneInfo) else ZoneInfo(zone_named(value))

    @field_validator("partyline_data", "gif_library")
    @classmethod
    def _from_home(cls, value: Path | None) -> Path | None:
        # Path's own raises on "~typo".
        return value and Path(os.path.expanduser(value))  # noqa: PTH111

    @field_validator("redis_url")
    @classmethod
    def _redis_address(cls, value: SecretStr) -> SecretStr:
        url = value.get_secret_value().strip()
        if url and not url.startswith(("redis://", "rediss://", "unix://")):
            raise ValueError("it must start with redis://, rediss:// or unix://")
        try:
            if url:
                ConnectionPool.from_url(url).make_connection()  # opens nothing yet
        except (ValueError, TypeError, RedisError):  # their words may quote the password
            raise ValueError(
                "it must look like redis://:password@host:6379/0, with any of / ? # @ in the "
                "password percent-encoded, and only options that redis-py knows"
            ) from None
        return SecretStr(url)

    @classmethod
    def kinds(cls) -> list[type[ChannelSettings]]:
        return [base for base in cls.__bases__ if issubclass(base, ChannelSettings)]

    @property
    def channels(self) -> list[ChannelSettings]:
        """Those that will run."""
        every = (kind.model_construct(**dict(self)) for kind in self.kinds())
        return [each for each in every if each.configured()]

    @property
    def library_folder(self) -> Path:
        return self.gif_library or self.partyline_data / "gifs"

    @property
    def media_quota(self) -> int:
        return self.media_quota_mb * 1024 * 1024

    @property
    def live(self) -> bool:
        return any(each.has_credentials for each in self.channels)


def setting_names() -> dict[str, str]:
    """Each setting's name in the environment, and the keyword that `Settings` takes for it."""
    keywords = (
        str(field.validation_alias or name) for name, field in Settings.model_fields.items()
    )
    return {keyword.upper(): keyword for keyword in keywords}


def env_file_values() -> dict[str, str]:
    path = Settings.model_config.get("env_file")
    try:
        return read_env_file(Path(path)) if isinstance(path, str) else {}
    except ValueError as error:
        raise SetupError(str(error)) from None


def given_values() -> dict[str, str]:
    """The environment outranks the file."""
    names, written = setting_names(), env_file_values()
    given = {name: os.environ.get(name) or written.get(name, "") for name in names}
    return {name: value for name, value in given.items() if value}


def _validated(values: Mapping[str, str]) -> Settings:
    names = setting_names()
    keywords: dict[str, Any] = {names[name]: value for name, value in values.items() if value}
    return Settings(_env_file=None, **keywords)


def _complaints(error: ValidationError) -> list[tuple[str, str]]:
    return [
        ("".join(map(str, each["loc"])).upper(), each["msg"].removeprefix("Value error, "))
        for each in error.errors()
    ]


def complaint_about(name: str, value: str) -> str:
    """What is wrong with this value in itself, if anything."""
    try:
        _validated({name: value})
    except ValidationError as error:
        return dict(_complaints(error)).get(name, "")
    return ""


def load_settings() -> Settings:
    return settings_from(given_values())


def require_channel(settings: Settings) -> None:
    if not settings.channels:
        raise SetupError(
            "Set TELEGRAM_BOT_TOKEN, the TWILIO_ settings, or PUBLIC_URL for browser seats. "
            "`partyline host` runs without any."
        )


def settings_from(values: Mapping[str, str]) -> Settings:
    try:
        return _validated(values)
    except ValidationError as error:
        problems = (f"{name}: {text}".removeprefix(": ") for name, text in _complaints(error))
        raise SetupError("; ".join(problems) + ".") from None
