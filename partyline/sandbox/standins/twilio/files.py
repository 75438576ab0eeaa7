"""The files that phones sent: an address at the API that redirects to a second port."""

from aiohttp import web

from partyline.sandbox.standins.twilio.records import Media
from partyline.sandbox.standins.twilio.world import World

# A media SID spells out the serial of its text and its place there.
FILE = "{sid:[SM]M[0-9a-f]{32}}/Media/ME{serial:[0-9a-f]{30}}{index:[0-9a-f]{2}}"


class Files:
    def __init__(self, world: World) -> None:
        self._world = world
        self.url = ""  # of the second port, once it listens

    def app(self) -> web.Application:
        app = web.Application()
        app.router.add_get(f"/{FILE}", self._serve)
        return app

    def locate(self, request: web.Request) -> str | None:
        """Where the file is, or None if it is not there (yet)."""
        serial = int(request.match_info["serial"], 16)
        with self._world.changing() as state:
            if state.misses.get(serial):
                state.misses[serial] -= 1
                return None
        if self._find(request) is None:
            return None
        return f"{self.url}/{request.path.partition('/Messages/')[2]}?Signature=a%2Fb%3D"

    async def _serve(self, request: web.Request) -> web.Response:
        if "Authorization" in request.headers:
            with self._world.changing() as state:
                state.counts.leaks += 1
            return web.Response(status=400, text="Credentials followed a redirect.")
        media = self._find(request)
        if media is None:
            return web.Response(status=404)
        return web.Response(body=media.data, headers={"Content-Type": media.mime})

    def _find(self, request: web.Request) -> Media | None:
        place = request.match_info
        text = self._world.state.texts.get(int(place["serial"], 16))
        index = int(place["index"], 16)
        if text is None or text.sid != place["sid"] or index >= len(text.media):
            return None
        return text.media[index]
