"""Settings, from the environment or a `.env` file."""

from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

GIF_HOSTS = "media*.giphy.com,i.giphy.com,media*.tenor.com,c.tenor.com,i.imgur.com"


class SetupError(Exception):
    """Something the operator must mend. The message says what, and holds no secret."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
    )

    telegram_bot_token: SecretStr = SecretStr("")
    telegram_api_url: str = "https://api.telegram.org"
    telegram_pace: float = Field(1, gt=0)

    twilio_account_sid: str = ""
    twilio_auth_token: SecretStr = SecretStr("")
    twilio_from: str = ""
    twilio_api_url: str = "https://api.twilio.com"
    sms_daily_budget: float = Field(10, ge=0, le=1e9)
    sms_countries: str = "US,CA"
    sms_per_second: float = Field(1, gt=0)

    public_url: str = ""
    redis_url: SecretStr = SecretStr("")
    host: str = Field("", validation_alias="PARTYLINE_HOST")
    port: int = Field(8000, ge=0, le=65535)
    partyline_data: Path = Field(default_factory=lambda: user_data_path("partyline"))
    gif_hosts: str = GIF_HOSTS
    media_quota_mb: int = Field(512, gt=0)
    metrics_token: SecretStr = SecretStr("")

    @field_validator("public_url", "telegram_api_url", "twilio_api_url")
    @classmethod
    def _web_address(cls, value: str) -> str:
        parts = urlsplit(value)
        if value and (parts.scheme not in ("http", "https") or not parts.hostname):
            raise ValueError("it must be a web address that starts with https:// or http://")
        return value.rstrip("/")

    @field_validator("redis_url")
    @classmethod
    def _redis_address(cls, value: SecretStr) -> SecretStr:
        if value and urlsplit(value.get_secret_value()).scheme not in ("redis", "rediss", "unix"):
            raise ValueError("it must start with redis://, rediss:// or unix://")
        return value

    @model_validator(mode="after")
    def _sms_is_whole(self) -> Self:
        needed = ("twilio_account_sid", "twilio_auth_token", "twilio_from", "public_url")
        missing = [name.upper() for name in needed if not getattr(self, name)]
        if missing and any(getattr(self, name) for name in needed[:3]):
            raise ValueError(f"SMS also needs {' and '.join(missing)}")
        return self

    @property
    def live(self) -> bool:
        """Whether any channel has credentials."""
        return bool(self.telegram_bot_token or self.twilio_account_sid)


def split_list(text: str) -> list[str]:
    return text.replace(",", " ").split()


def load_settings() -> Settings:
    try:
        return Settings()
    except UnicodeDecodeError:
        raise SetupError("The .env file is not UTF-8. Save it again as UTF-8.") from None
    except ValidationError as error:
        problems = (
            f"{''.join(map(str, each['loc'])).upper()}: {each['msg']}".removeprefix(": ")
            for each in error.errors()
        )
        raise SetupError("; ".join(problems).replace("Value error, ", "") + ".") from None
