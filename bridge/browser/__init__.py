"""Seats in a web browser. Their pages are in `partyline.web.seat`."""
