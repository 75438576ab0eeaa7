"""A player who holds a seat's page in Chromium, and moves by what is on it."""

import re
from random import Random

from playwright.sync_api import expect

from bridge.games.gift.solver import write_sentence
from tests.support.browser import PLAIN_HOST
from tests.support.clips import clip

SMALL_PHONE = (320, 568)
TAPPABLE = "#stage button:not([aria-disabled]):enabled"


def gif_file(seed):
    return {"name": "funny.gif", "mimeType": "image/gif", "buffer": clip(seed, "gif")}


class Controller:
    """`settle` is called once the server has a move, to do the worker's part."""

    def __init__(self, page, url, name, settle=lambda: None):
        self.page, self.name, self.settle = page, name, settle
        self.url = url.replace("127.0.0.1", PLAIN_HOST)
        self.headline, self.log = page.locator("#headline"), page.locator("#log")
        self.refusal = page.locator(".toast.refusal")

    def join(self, code):
        self.page.goto(f"{self.url}/j/{code}")
        self.page.get_by_label("Your name").fill(self.name)
        self.page.get_by_role("button", name="Play").click()
        expect(self.log).to_contain_text("You're in")
        self.settle()
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def sending(self, act):
        with self.page.expect_response(re.compile(r"/s/(say|upload)")) as answer:
            act()
        assert answer.value.status == 204
        self.settle()

    def tap(self, target):
        self.sending((self.button(target) if isinstance(target, str) else target).click)

    def type(self, field, text):
        field.fill(text)
        self.sending(lambda: field.press("Enter"))

    def say(self, text):
        self.type(self.page.locator("#words"), text)

    def upload(self, seed):
        self.sending(lambda: self.page.set_input_files("[data-upload=picture]", gif_file(seed)))

    def open_menu(self, section=None):
        self.button("Menu").click()
        if section and not self.page.locator("dialog [open]", has_text=section).count():
            self.page.locator("dialog summary", has_text=section).click()

    def reach(self, table):
        """Waits until the page shows this stage."""
        expect(self.page.locator("body")).to_have_attribute(
            "data-tag", f"{table.code}:{table.timer.serial}"
        )

    def sentence(self, seed=0):
        """One that fits the letters and keys on the page."""
        letters = "".join(self.page.locator("#slots .tile b").all_inner_texts())
        keys = [text.rstrip(".") for text in self.page.locator("[data-key]").all_inner_texts()]
        return write_sentence(letters, tuple(keys), Random(f"{self.name}{seed}"))

    def move(self, seed):
        """The plainest move that the page offers. Of entries, the first."""
        page = self.page
        expect(page).to_have_title(re.compile("Your move"))
        if page.locator("#slots").count() and not page.locator("#stage > .words").count():
            self.type(page.locator("textarea"), self.sentence(seed))
        elif page.locator("#choose.main").count():
            self.upload(seed)
        elif (let_go := self.button("Let it go")).count():
            self.tap(let_go)
        else:
            self.tap(page.locator(TAPPABLE).first)
