"""The SMS channel's settings."""

from typing import Self

from phonenumbers import SUPPORTED_REGIONS
from pydantic import Field, SecretStr, field_validator, model_validator

from bridge.channel.contract import Channel
from bridge.channel.loop import Loop
from bridge.channel.questions import Way
from bridge.channel.settings import ChannelSettings, WebAddress, split_list
from engine.store.store import Store


class SmsSettings(ChannelSettings):
    twilio_account_sid: str = ""
    twilio_auth_token: SecretStr = SecretStr("")
    twilio_from: str = ""
    twilio_webhook_key: SecretStr = SecretStr("")
    twilio_api_url: WebAddress = "https://api.twilio.com"
    sms_countries: str = "US,CA"
    sms_per_second: float = Field(1, gt=0)

    @field_validator("sms_countries")
    @classmethod
    def _country_codes(cls, value: str) -> str:
        if not set(split_list(value.upper())) <= SUPPORTED_REGIONS:
            raise ValueError("it must list two-letter country codes, such as US,CA")
        return value

    @model_validator(mode="after")
    def _sms_is_whole(self) -> Self:
        needed = ("twilio_account_sid", "twilio_auth_token", "twilio_from")
        missing = [name.upper() for name in needed if not getattr(self, name)]
        if missing and any(getattr(self, name) for name in needed):
            raise ValueError(f"SMS also needs {' and '.join(missing)}")
        return self

    @property
    def way(self) -> Way:
        from bridge.sms.questions import WAY

        return WAY

    def configured(self) -> bool:
        return bool(self.twilio_account_sid)

    def caller(self) -> str:
        return self.twilio_api_url

    def open(self, loop: Loop, timeout: float, store: Store) -> Channel:
        from bridge.sms.channel import SmsChannel

        if not self.public_url:  # a tunnel gives it only after the settings have loaded
            raise ValueError("SMS also needs PUBLIC_URL. Set it, or run `partyline up --tunnel`.")
        return SmsChannel(
            loop,
            account_sid=self.twilio_account_sid,
            auth_token=self.twilio_auth_token.get_secret_value().strip(),
            number=self.twilio_from,
            public_url=self.public_url,
            api_url=self.twilio_api_url,
            countries=frozenset(split_list(self.sms_countries.upper())),
            per_second=self.sms_per_second,
            timeout=timeout,
            webhook_key=self.twilio_webhook_key.get_secret_value().strip(),
        )
