"""Build G.I.F.T's cards and word lists from SCOWL. The same lists always give the same files."""

import argparse
import gzip
import hashlib
import re
import shutil
import unicodedata
from collections import Counter
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
NOTICE = Path("/usr/share/doc/scowl/copyright")
DATA = Path(__file__).resolve().parent.parent / "engine" / "games" / "gift" / "data"

KEYS, KEY_CARDS, LETTER_CARDS, DECKS = 500, 108, 96, 5
COMMON_SIZE, DICTIONARY_SIZE = 35, 60
SPELLINGS = ("english", "american", "british", "british_z", "variant_1", "british_variant_1")

# The game never deals or suggests these. The dictionary only checks, so it keeps them.
UNWELCOME_KEYS = {"ass", "coo", "cum", "fag", "gyp", "jap", "nig", "sex", "tit", "wog", "wop"}
UNWELCOME_WORDS = re.compile(
    r"(bastard|bitch|chink|coolie|cripple?|cunt|dago|darkie|dyke|fag|fuck|gook|gringo|gyp|homosex"
    r"|honkie|honky|kike|midget|molest|mulatto|negro|nigg[ae]r?|poof|queer|redskin|retard|shit"
    r"|slut|spastic|tranny|wetback|whor[ei]).*"
    r"|(ass|asshole|cock|coon|dick|fairy|homo|idiot|imbecile|moron|piss|prick|pussy|rape|raping"
    r"|rapist|savage|sissy|spic|squaw|tit|wog|wop)(s|d|es|ed|ing)?"
)


def read_words(scowl: Path, kinds: tuple[str, ...], largest: int) -> dict[str, int]:
    """Each word without its accents, and the smallest SCOWL size that holds it."""
    sizes: dict[str, int] = {}
    for spelling in SPELLINGS:
        for path in (path for kind in kinds for path in scowl.glob(f"{spelling}-{kind}.*")):
            size = int(path.suffix[1:])
            for line in path.read_text("utf-8").split() if size <= largest else []:
                word = unicodedata.normalize("NFKD", line).encode("ascii", "ignore").decode()
                if not word.endswith("'s"):  # the checker knows possessives by rule
                    sizes[word] = min(size, sizes.get(word, size))
    return sizes


def common_words(scowl: Path) -> list[str]:
    """The most everyday first."""
    sizes = read_words(scowl, ("words",), COMMON_SIZE)
    words = (word for word in sizes if re.fullmatch("[a-z]{2,}", word))
    welcome = (word for word in words if not UNWELCOME_WORDS.fullmatch(word))
    return sorted(welcome, key=lambda word: (sizes[word], word))


def dictionary(scowl: Path) -> list[str]:
    """A word keeps its capitals only if it has no lower-case use."""
    words = read_words(scowl, ("words", "upper", "contractions"), DICTIONARY_SIZE)
    return sorted(word for word in words if word.islower() or word.lower() not in words)


def choose_keys(common: list[str]) -> list[str]:
    counts = Counter(word[:length] for word in common for length in (2, 3) if len(word) >= length)
    return sorted(counts.keys() - UNWELCOME_KEYS, key=lambda key: (-counts[key], key))[:KEYS]


def key_cards(keys: list[str]) -> list[str]:
    """Dealt round by first letter, so that no card has two keys for one letter."""
    dealt = sorted(keys, key=lambda key: (key[0], hashlib.sha256(key.encode()).digest()))
    return [" ".join(dealt[card::KEY_CARDS]) for card in range(KEY_CARDS)]


def letter_decks(keys: list[str]) -> list[str]:
    """Each letter has cards in proportion to its keys (Sainte-Laguë)."""
    weights = Counter(key[0].upper() for key in keys)
    cards: Counter[str] = Counter()
    for _ in range(LETTER_CARDS):
        cards[max(sorted(weights), key=lambda each: weights[each] / (2 * cards[each] + 1))] += 1
    dealt = sorted(cards.elements())
    return ["".join(dealt[deck::DECKS]) for deck in range(DECKS)]


def write_lines(path: Path, lines: list[str]) -> None:
    data = "".join(f"{line}\n" for line in lines).encode("ascii")
    path.write_bytes(gzip.compress(data, mtime=0) if path.suffix == ".gz" else data)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scowl", nargs="?", type=Path, default=SCOWL, help="default: %(default)s")
    parser.add_argument("--notice", type=Path, default=NOTICE, help="default: %(default)s")
    parser.add_argument("--out", type=Path, default=DATA, help="default: engine/games/gift/data")
    given = parser.parse_args()
    if not (given.scowl / f"english-words.{DICTIONARY_SIZE}").is_file():
        parser.error(f"no SCOWL lists in {given.scowl}; install Debian's scowl package")
    if not given.notice.is_file():
        parser.error(f"no copyright notice at {given.notice}; name it with --notice")

    common = common_words(given.scowl)
    keys = choose_keys(common)
    given.out.mkdir(parents=True, exist_ok=True)
    write_lines(given.out / "key_cards.txt", key_cards(keys))
    write_lines(given.out / "letter_decks.txt", letter_decks(keys))
    write_lines(given.out / "common.txt.gz", common)
    write_lines(given.out / "dictionary.txt.gz", dictionary(given.scowl))
    shutil.copyfile(given.notice, given.out / "SCOWL-NOTICE.txt")
    begun = sum(word.startswith(tuple(keys)) for word in common)
    print(f"{len(keys)} keys begin {begun:,} of {len(common):,} common words.")


if __name__ == "__main__":
    main()
