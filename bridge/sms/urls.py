"""The addresses at which Twilio calls us."""

from urllib.parse import quote, urlsplit

INCOMING_PATH = "/sms"
STATUS_PATH = "/sms/status"

# Without this Twilio never repeats a webhook that was slow or got a 5xx.
RETRY_FRAGMENT = "#rc=3&rp=ct,rt,5xx"


def takes_callbacks(public_url: str) -> bool:
    """Twilio refuses the whole message if its callback's host name has an underscore."""
    return "_" not in (urlsplit(public_url).hostname or "")


def status_url(public_url: str, outgoing_id: str) -> str:
    """It carries our own id, because a callback can arrive before we learn Twilio's."""
    return f"{public_url}{STATUS_PATH}?id={quote(outgoing_id, safe='')}{RETRY_FRAGMENT}"
