"""`/terms`, `/privacy` and `/opt-in`. They need no store, and say only what is switched on."""

from flask import Blueprint, abort, render_template

from bridge.language.catalogue import english
from bridge.language.recipient import Wording
from bridge.work.services import Services
from partyline.settings import Settings
from partyline.web.guards import add_headers
from partyline.web.legal.retention import kept


def routes(services: Services, settings: Settings) -> Blueprint:
    blueprint = Blueprint(
        "legal", __name__, "static", static_url_path="/legal", template_folder="templates"
    )

    @blueprint.context_processor
    def facts() -> dict[str, object]:
        to, sms = Wording(english()), services.channels.get("sms")
        invitation = sms and sms.invitation(to.language.keyword("new").upper())
        return {
            "root": "",
            "text": to.text,
            "language": to.language.tag,
            "name": settings.operator_name,
            "contact": settings.operator_contact,
            "channels": services.channels,
            "sms": invitation,
            "number": invitation and invitation.number.replace(" ", "\u00a0"),  # on one line
        }

    @blueprint.get("/terms")
    def terms() -> str:
        return render_template("legal/terms.html")

    @blueprint.get("/privacy")
    def privacy() -> str:
        return render_template("legal/privacy.html", kept=kept(), giphy=services.giphy)

    @blueprint.get("/opt-in")
    def opt_in() -> str:
        if "sms" not in services.channels:
            abort(404)
        return render_template("legal/opt-in.html", browser=services.page_channel)

    blueprint.after_request(add_headers)
    return blueprint
