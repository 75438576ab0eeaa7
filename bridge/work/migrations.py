"""From each stored format to the next. These name what was stored then, and never change."""

from engine.store.record import Fields

_PAINTERS = {
    "bridge.media.board:draw_single": "single",
    "bridge.media.board:draw_board": "board",
    "bridge.media.cards:draw_card": "card",
    "bridge.media.invite:draw_invite": "invite",
    "bridge.games.gift.pictures:draw_table": "gift-table",
}


def job_from_1(job: Fields) -> None:
    if art := job.get("draw"):
        art["painter"] = _PAINTERS[art["painter"]]
