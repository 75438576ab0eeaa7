"""Giphy, Tenor and Imgur as one loopback server, to which every host name resolves."""

import socket
import ssl
from contextlib import contextmanager

import aiohttp
import trustme
from aiohttp.abc import AbstractResolver
from flask import Flask, request
from yarl import URL

from tests.support.serving import served

NAMES = ("giphy.com", "gph.is", "tenor.com", "imgur.com", "elsewhere.example")


class ToLoopback(AbstractResolver):
    def __init__(self, port):
        self.port = port

    async def resolve(self, host, port=0, family=socket.AF_INET):
        place = {"hostname": host, "host": "127.0.0.1", "port": self.port}
        return [place | {"family": socket.AF_INET, "proto": 0, "flags": socket.AI_NUMERICHOST}]

    async def close(self):
        pass


class GifSites:
    def __init__(self):
        self.answers = {}  # by host and path, as a Flask view would return them
        self.visits = []
        self.port = 0
        self.trusting = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)

    def connector(self):
        return aiohttp.TCPConnector(resolver=ToLoopback(self.port), ssl=self.trusting)

    def answer(self):
        self.visits.append(place := request.host + request.path)
        return self.answers.get(place, ("Not found", 404))


@contextmanager
def gif_sites():
    sites, authority, app = GifSites(), trustme.CA(), Flask(__name__)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert(*NAMES, *(f"*.{name}" for name in NAMES)).configure_cert(tls)
    authority.configure_trust(sites.trusting)
    app.before_request(sites.answer)
    with served(app, tls=tls) as url:
        sites.port = URL(url).port
        yield sites
