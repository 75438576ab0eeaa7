"""A browser's requests, without the browser."""

from itertools import count

from bridge.browser.opening import link_key
from bridge.browser.sessions import COOKIE
from engine.store import keys
from tests.support.clips import clip

ORIGIN = "https://games.example"


class BrowserClient:
    def __init__(self, app, name, ip="203.0.113.7"):
        self.name, self.http, self.ids = name, app.test_client(), count()
        self.http.environ_base["REMOTE_ADDR"] = ip

    @property
    def address(self):
        return f"browser:{keys.digest(self.http.get_cookie(COOKIE).value)}"

    def post(self, path, headers=(), **request):
        return self.http.post(path, headers={"Origin": ORIGIN, **dict(headers)}, **request)

    def join(self, code):
        """Opens the link and sends its form. A seat is answered with a redirect."""
        self.http.get(f"/j/{code}")
        return self.post(f"/j/{code}", data={"name": self.name})

    def look(self, *, visible=True):
        """What an open page tells us every few seconds."""
        self.http.get("/s/live", query_string={"page": "visible" if visible else "hidden"})

    def let_in(self, store):
        """Gives them a session that has no seat, and may open tables."""
        self.http.get(f"/new/{link_key(store)}")
        return self

    def say(self, text="", **fields):
        return self.post("/s/say", data={"id": next(self.ids), "text": text, **fields})

    whisper = say

    def send(self, data, **query):
        """With `deck=""`, as a deck."""
        return self.post("/s/upload", data=data, query_string={"id": next(self.ids), **query})

    def gif(self, seed, caption="", **query):
        return self.send(clip(seed, "gif", caption), **query)

    @property
    def view(self):
        return self.http.get("/s/live").json["data"]

    @property
    def messages(self):
        return self.view["news"]

    @property
    def texts(self):
        return [item["text"] for item in self.messages]
