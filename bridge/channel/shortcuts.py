"""Answering the commonest requests ahead of Flask, which would spend more on them than we do."""

from collections.abc import Callable, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Blueprint, request

# Returns the body, or None to leave the request to its route.
Shortcut = Callable[[WSGIEnvironment, StartResponse], list[bytes] | None]

ERROR = "partyline.error"


def add_shortcut(routes: Blueprint, shortcut: Shortcut) -> None:
    """What the shortcut raises is handled as if the route had raised it."""

    @routes.record_once
    def install(state: Any) -> None:
        usual_way = state.app.wsgi_app

        def answer(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
            try:
                body = shortcut(environ, start)
            except Exception as error:
                environ[ERROR], body = error, None
            return usual_way(environ, start) if body is None else body

        state.app.wsgi_app = answer

    @routes.before_request
    def raise_again() -> None:
        if error := request.environ.pop(ERROR, None):
            raise error
