"""What a rehearsal found. It holds only our own words, codes and figures, so it can be shared."""

import platform
import textwrap
from dataclasses import dataclass, field
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Literal

from partyline.printing import INDENT

Outcome = Literal["ok", "FAIL", "skip"]
PACKAGES = ("partyline", "python-telegram-bot", "twilio", "redis", "aiohttp", "av", "pillow")


@dataclass
class Result:
    step: str
    outcome: Outcome = "skip"
    detail: str = ""
    timings: dict[str, float] = field(default_factory=dict)  # seconds
    codes: list[str] = field(default_factory=list)
    advice: list[str] = field(default_factory=list)

    def fail(self, what: str, advice: str) -> None:
        self.outcome, self.detail, self.advice = "FAIL", f"{what} {self.detail}".strip(), [advice]

    @property
    def summary(self) -> str:
        timings = ", ".join(f"{what} in {seconds:.1f} s" for what, seconds in self.timings.items())
        codes = f"Codes: {', '.join(self.codes)}" if self.codes else ""
        parts = (f"{self.step} ({timings})" if timings else self.step, self.detail, codes)
        return " ".join(f"{part.rstrip('.')}." for part in parts if part)


@dataclass
class Report:
    facts: dict[str, str] = field(default_factory=dict)
    sections: dict[str, list[Result]] = field(default_factory=dict)
    cut_short: str = ""  # why
    began: datetime = field(default_factory=lambda: datetime.now(UTC))

    def begin(self, section: str, step: str) -> Result:
        self.sections.setdefault(section, []).append(result := Result(step))
        return result

    def count(self, outcome: Outcome) -> int:
        return sum(each.outcome == outcome for part in self.sections.values() for each in part)

    @property
    def verdict(self) -> str:
        passed, failed, skipped = self.count("ok"), self.count("FAIL"), self.count("skip")
        tally = f"{passed} passed, {failed} failed, {skipped} skipped."
        return f"{tally} Cut short: {self.cut_short}." if self.cut_short else tally

    def text(self) -> str:
        system = f"{platform.python_version()} on {platform.system()} {platform.machine()}"
        packages = ", ".join(f"{name} {version(name)}" for name in PACKAGES)
        facts = {"Python": system, "Packages": packages} | self.facts
        lines = [f"Partyline rehearsal, {self.began:%Y-%m-%d %H:%M} UTC", self.verdict, ""]
        lines += [_wrapped(f"{name}: {value}") for name, value in facts.items()]
        for section, results in self.sections.items():
            lines += ["", section]
            for result in results:
                lines.append(_wrapped(f"{result.outcome:6}{result.summary}"))
                lines += [_wrapped(f"{INDENT}{advice}") for advice in result.advice]
        return "\n".join(lines) + "\n"

    def write(self, folder: Path) -> Path:
        path = folder / f"rehearsal-{self.began:%Y%m%d-%H%M%S}.txt"
        path.write_text(self.text(), "utf-8")
        return path


def _wrapped(line: str) -> str:
    return textwrap.fill(line, 100, subsequent_indent=INDENT, break_on_hyphens=False)
