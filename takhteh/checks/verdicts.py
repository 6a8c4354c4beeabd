"""One line of the report."""

from typing import Literal, NamedTuple


class Verdict(NamedTuple):
    grade: Literal["ok", "note", "FAIL"]
    """Only a failure makes the command end with status 1."""
    subject: str
    finding: str
    advice: str = ""

    def __str__(self) -> str:
        return f"{self.grade:<5}{self.subject}: {self.finding}. {self.advice}".rstrip()


def ok(subject: str, finding: str) -> Verdict:
    return Verdict("ok", subject, finding)


def note(subject: str, finding: str, advice: str = "") -> Verdict:
    return Verdict("note", subject, finding, advice)


def failure(subject: str, finding: str, advice: str = "") -> Verdict:
    return Verdict("FAIL", subject, finding, advice)
