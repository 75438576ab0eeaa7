"""Where searches for a GIF are answered from."""

from collections.abc import Iterator

from bridge.channel.contract import Finding
from bridge.channel.failures import Failure, Outage, Throttled
from bridge.gifs.giphy import advice_on
from bridge.gifs.library import Library, UnusableLibrary
from partyline.program import Program

TERMS = (
    "Its terms forbid calls from a server, and keeping or changing its files, without its written "
    "approval. Get that first: see docs/gifs.md."
)


def check_gifs(program: Program) -> Iterator[Finding]:
    if library := program.services.library:
        yield _library(library, chosen=program.settings.gif_library is not None)
    if giphy := program.services.giphy:
        try:
            program.loop.run(giphy.search("hello", "en", 1))
        except Throttled as failure:
            yield Finding(True, "GIPHY takes no more searches for now.", advice_on(failure))
        except Failure as failure:
            what = "does not take the key" if isinstance(failure, Outage) else "did not answer"
            yield Finding(False, f"GIPHY {what} ({failure.code}).", advice_on(failure))
        else:
            yield Finding(
                True, f"GIPHY takes the key, rated up to {program.settings.giphy_rating}."
            )
        yield Finding(True, "GIPHY must approve this use.", TERMS)


def _library(library: Library, *, chosen: bool) -> Finding:
    try:
        count = library.count()
    except UnusableLibrary as error:
        return Finding(False, "Searches go without the GIF library.", str(error))
    if count:
        return Finding(True, f"GIFs in the library: {count:,}, in {library.folder}.")
    if chosen:
        mend = "Check the path, or fill it with `partyline gifs add FOLDER`."
        return Finding(False, f"GIF_LIBRARY is {library.folder}, which holds no library.", mend)
    return Finding(True, "No GIF library is installed, and none is needed.")
