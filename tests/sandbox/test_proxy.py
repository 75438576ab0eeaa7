"""The lean client through which the load benchmark's stand-ins reach the product."""

import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from benchmarks.proxy import Proxy

LARGE = bytes(range(256)) * 4000


async def answer(request):
    if request.path == "/never":
        await asyncio.Event().wait()
    if request.path == "/port":
        return web.Response(text=str(request.transport.get_extra_info("peername")[1]))
    if request.method == "POST":
        return web.Response(
            status=201, body=await request.read(), content_type=request.content_type
        )
    return web.Response(body=LARGE, content_type="image/gif")


def with_server(check):
    async def run():
        async with RawTestServer(answer, host="127.0.0.1") as server:
            proxy = Proxy()

            def ask(method, path, body=b"", seconds=30):
                url = f"http://127.0.0.1:{server.port}{path}"
                return proxy.request(method, url, seconds, {"Content-Type": "text/xml"}, body)

            await check(ask)
            proxy.close()

    asyncio.run(run())


def test_whole_answers_come_back_over_one_connection():
    async def check(ask):
        port = await ask("GET", "/port")
        assert await ask("POST", "/", b"<a/>") == (201, "text/xml", b"<a/>")
        assert await ask("HEAD", "/") == (200, "image/gif", b"")
        assert await ask("GET", "/") == (200, "image/gif", LARGE)
        assert await ask("GET", "/port") == port

    with_server(check)


def test_a_connection_that_gave_no_answer_is_not_used_again():
    async def check(ask):
        port = await ask("GET", "/port")
        with pytest.raises(TimeoutError):
            await ask("GET", "/never", seconds=0.01)
        assert await ask("GET", "/port") != port

    with_server(check)
