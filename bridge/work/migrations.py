"""From each stored format to the next. These name what was stored then, and never change."""

from engine.store.record import Fields

_PAINTERS = {
    "bridge.media.board:draw_single": "single",
    "bridge.media.board:draw_board": "board",
    "bridge.media.cards:draw_card": "card",
    "bridge.media.invite:draw_invite": "invite",
    "bridge.games.gift.pictures:draw_table": "gift-table",
}


def table_from_1(stored: Fields) -> None:
    if stored["room_advice"]:
        stored["room_advice"] = "telegram-privacy-advice"
    for seat in stored["table"]["seats"]:
        if seat["name"] == "(someone)" and seat["presence"] in ("left", "kicked"):
            seat["name"] = ""


def job_from_1(job: Fields) -> None:
    """Painters were named by their paths, and had words and limits of their own."""
    if not (art := job["draw"]):
        return
    art["painter"], details = _PAINTERS[art["painter"]], art["details"]
    if art["painter"] in ("single", "board"):
        details["max_bytes"] = 600_000 if art["form"] == "gif" else 10_000_000
    elif art["painter"] == "invite":
        details["heading"] = "Join the table with code"
    elif art["painter"] == "gift-table":
        details["row"] = [[letter, part, part] for letter, part in details["row"]]
        details["players"] = [[f"Player {seat}", *rest] for seat, *rest in details["players"]]
