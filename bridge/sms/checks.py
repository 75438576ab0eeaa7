"""What `partyline doctor` asks Twilio."""

from typing import Any
from urllib.parse import parse_qs

from twilio.rest import Client

from bridge.channel.contract import Finding
from bridge.channel.failures import Failure, Outage
from bridge.sms.api import call
from bridge.sms.urls import INCOMING_PATH, RETRY_FRAGMENT, takes_callbacks


async def check(client: Client, *, number: str, public_url: str, fix: bool) -> list[Finding]:
    findings = []
    try:
        account = await call(client.api.account.fetch_async())
        findings.append(_account(account))
        owned = await call(client.incoming_phone_numbers.list_async(phone_number=number))
        # Twilio's filter also matches parts of numbers.
        line = next((line for line in owned if line.phone_number == number), None)
        findings.append(_number(line))
        if line is not None:
            findings.append(await _webhook(line, public_url + INCOMING_PATH, fix))
    except Outage as outage:
        findings.append(Finding(False, "Twilio refuses this account.", outage.advice))
    except Failure as failure:
        mend = "Check the network and TWILIO_API_URL, then try again."
        findings.append(Finding(False, f"A call to Twilio failed ({failure.code}).", mend))
    if not takes_callbacks(public_url):
        text = "Twilio cannot report failed texts to a host name with an underscore."
        findings.append(Finding(False, text, "Use another host name in PUBLIC_URL."))
    return findings


def _account(account: Any) -> Finding:
    if account.status != "active":
        mend = "Check its balance in the Twilio console, or ask Twilio's support."
        return Finding(False, f"The Twilio account is {account.status}.", mend)
    if account.type == "Trial":
        text = "The Twilio account is a trial, which cannot send its own texts."
        return Finding(False, text, "Upgrade it in the Twilio console.")
    return Finding(True, "Twilio accepts the credentials, and the account is active.")


def _number(line: Any) -> Finding:
    if line is None:
        mend = "Set it to one of the active numbers in the Twilio console."
        return Finding(False, "TWILIO_FROM is not a number on this account.", mend)
    able = {name.upper() for name, on in (line.capabilities or {}).items() if on}
    if lacking := " or ".join(name for name in ("SMS", "MMS") if name not in able):
        mend = "Use a US or Canadian number that has both SMS and MMS."
        return Finding(False, f"The number cannot send {lacking}.", mend)
    return Finding(True, "The number is on the account and can send SMS and MMS.")


async def _webhook(line: Any, url: str, fix: bool) -> Finding:
    wanted = url + RETRY_FRAGMENT
    fault = _webhook_fault(line, url)
    if fault and fix:
        update = line.update_async(sms_url=wanted, sms_method="POST", sms_application_sid="")
        fault = _webhook_fault(await call(update), url)
        if not fault:
            return Finding(True, f"Registered {wanted} as the number's webhook.")
    if fault:
        mend = f"Run `partyline doctor --fix`, or set the number's webhook to POST {wanted}"
        return Finding(False, fault, mend)
    return Finding(True, "The number's webhook points here, with retries.")


def _webhook_fault(line: Any, url: str) -> str:
    address, _, fragment = (line.sms_url or "").partition("#")
    if line.sms_application_sid:
        return "The number's texts go to a TwiML app, which overrides its webhook."
    if not address:
        return "The number has no webhook."
    if address.partition("?")[0] != url:
        return "The number's webhook points elsewhere."
    if line.sms_method != "POST":
        return "The number's webhook does not use POST."
    options = {name: values[0] for name, values in parse_qs(fragment).items()}
    if options.get("rc") == "0" or not {"5xx", "all"} & set(options.get("rp", "").split(",")):
        return "The number's webhook asks for no retries, so a text is lost if we falter."
    return ""
