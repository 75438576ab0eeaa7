"""Set-up at Telegram: what `partyline doctor` looks at, and what it registers."""

from collections.abc import Mapping
from urllib.parse import urlsplit

from telegram import BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats, WebhookInfo

from bridge.channel.contract import Finding
from bridge.channel.failures import Failure, Outage, Rejected
from bridge.telegram.api import Api
from bridge.telegram.updates import WANTED

FIX = "Run `partyline doctor --fix`."
PRIVACY_MEND = (
    "Send /setprivacy to @BotFather and choose Disable, then remove the bot from each group "
    "and add it again. Making it an admin of the group works too."
)
UNREACHED_MEND = "Check that `partyline web` runs and that PUBLIC_URL reaches it over https."


async def register_webhook(api: Api, url: str) -> None:
    await api.call(
        api.bot.set_webhook(url, allowed_updates=WANTED, secret_token=api.webhook_secret)
    )


async def check(api: Api, webhook_url: str, *, fix: bool, menu: Mapping[str, str]) -> list[Finding]:
    """An empty `webhook_url` means that the settings ask for polling."""
    findings = []
    try:
        me = await api.introduce()
        findings.append(Finding(True, f"Telegram knows the token as @{me.username}."))
        if me.can_join_groups is False:
            mend = "Send /setjoingroups to @BotFather and choose Enable."
            findings.append(Finding(False, "The bot cannot be added to groups.", mend))
        if me.can_read_all_group_messages:
            findings.append(Finding(True, "Privacy mode is off."))
        else:
            text = "Privacy mode is on: in groups the bot misses plain GIFs and numbers."
            findings.append(Finding(False, text, PRIVACY_MEND))
        if fix:
            findings += await _register(api, webhook_url, menu)
        findings.append(_webhook(api, await api.call(api.bot.get_webhook_info()), webhook_url))
    except Outage as outage:
        findings.append(Finding(False, "Telegram does not accept the bot.", outage.advice))
    except Failure as failure:
        mend = "Check the network and TELEGRAM_API_URL, then try again."
        findings.append(Finding(False, f"Telegram did not answer ({failure.code}).", mend))
    return findings


async def _register(api: Api, webhook_url: str, commands: Mapping[str, str]) -> list[Finding]:
    for scope in (BotCommandScopeAllPrivateChats(), BotCommandScopeAllGroupChats()):
        await api.call(api.bot.set_my_commands(list(commands.items()), scope))
    menu = Finding(True, "The command menu is registered.")
    try:
        if webhook_url:
            await register_webhook(api, webhook_url)
        else:
            await api.call(api.bot.delete_webhook())
    except Rejected:
        mend = "PUBLIC_URL must be https, with a public host name, on port 443, 80, 88 or 8443."
        return [menu, Finding(False, f"Telegram refuses {webhook_url} as a webhook.", mend)]
    return [menu]


def _webhook(api: Api, info: WebhookInfo, wanted: str) -> Finding:
    host = urlsplit(info.url).hostname  # the path of another program's webhook may be its secret
    if not wanted:
        if info.url:
            return Finding(False, f"A webhook to {host} is left over and blocks polling.", FIX)
        return Finding(True, "No webhook is in the way of polling.")
    if not info.url:
        return Finding(False, "No webhook is registered.", FIX)
    if info.url != wanted:
        return Finding(False, f"The webhook points elsewhere on {host}, not to {wanted}.", FIX)
    if info.allowed_updates and not set(WANTED) <= set(info.allowed_updates):
        return Finding(False, "The webhook leaves out updates that the game needs.", FIX)
    # Telegram goes on showing its last error long after deliveries have recovered.
    if info.last_error_message and info.pending_update_count:
        reason = api.redact(info.last_error_message)
        text = f"The webhook is failing ({reason}); updates waiting: {info.pending_update_count}."
        return Finding(False, text, FIX if "403" in reason else UNREACHED_MEND)
    return Finding(True, f"The webhook points to {wanted}.")
