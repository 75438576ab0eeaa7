"""The settings that point the product at the stand-ins."""

LIFTED = {"telegram_pace": 1e4, "sms_per_second": 1e4}


def pointed_at(telegram, twilio):
    return {
        "telegram_bot_token": telegram.token,
        "telegram_api_url": telegram.url,
        "twilio_account_sid": twilio.account_sid,
        "twilio_auth_token": twilio.auth_token,
        "twilio_from": twilio.number,
        "twilio_api_url": twilio.url,
        "gif_hosts": "none",
    }
