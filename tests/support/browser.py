"""A real browser: `with browser_page() as page:`."""

from contextlib import closing, contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from tests.support.programs import require

PLAIN_HOST = "partyline.test"  # loopback, but no secure context: as on a home network
UNWANTED = (
    # Each window would load these pages of Chromium's own, at four times the cost of ours.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI"),
    *("PreloadTopChromeWebUI", "WebUIReloadButton", "SpareRendererForSitePerProcess"),
    # Playwright's own list, which this one replaces.
    *("AimEnabled", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades", "LensOverlay"),
    *("MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PreconnectToSearch"),
    *("AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync"),
    *("DestroyProfileOnBrowserClose", "PaintHolding", "ThirdPartyStoragePartitioning"),
)
FLAGS = (
    *(f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1", "--no-proxy-server"),
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync", "--disable-software-rasterizer"),
    f"--disable-features={','.join(UNWANTED)}",
)
LAPTOP, PHONE = (1440, 900), (390, 844)
PATIENCE_MS = 60_000

expect.set_options(timeout=PATIENCE_MS)


def is_local(url):
    parts = urlsplit(url)
    hosts = ("127.0.0.1", "localhost", "::1", PLAIN_HOST)
    return parts.scheme in ("data", "blob") or parts.hostname in hosts


@contextmanager
def browser_page(size=LAPTOP, **options):
    with browsers() as open_page:
        yield open_page(size, **options)


@contextmanager
def browsers(*flags):
    with launched(*flags) as browser, pages_in(browser) as open_page:
        yield open_page


@contextmanager
def launched(*flags):
    program = require("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=[*FLAGS, *flags])
        with closing(browser):
            yield browser


@contextmanager
def pages_in(browser):
    """Yields a function that opens a page with cookies of its own, given `new_context`'s options.

    Fails on an uncaught error, a breach of a page's CSP, or a request to another host. Such a
    request is stopped before it leaves.
    """
    problems = []

    def stop(route):
        problems.append(f"request to {route.request.url}")
        route.abort()

    def note(message):
        if "Content Security Policy" in message.text:
            problems.append(message.text)

    def open_page(size, **options):
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        context.set_default_timeout(PATIENCE_MS)
        context.route(lambda url: not is_local(url), stop)
        context.on("weberror", lambda error: problems.append(f"page error: {error.error}"))
        context.on("console", note)
        return context.new_page()

    try:
        yield open_page
    finally:
        for context in browser.contexts:
            context.close()
        assert not problems, problems
