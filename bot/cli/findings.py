"""One line of doctor's report."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    subject: str
    ok: bool | None
    """None if the check could not be made."""
    text: str

    def line(self, width: int = 10) -> str:
        verdict = {True: "ok", False: "FAIL", None: "skip"}[self.ok]
        return f"{verdict:<4} {self.subject:<{width}} {self.text}"
