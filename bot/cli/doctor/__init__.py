"""`cookieflip doctor`. It changes nothing, so it is safe beside a running bot."""

from bot.art import glyphs
from bot.cli.doctor.database import check_database
from bot.cli.doctor.telegram import check_telegram
from bot.cli.findings import Finding
from bot.host.settings import Settings
from bot.service.clock import Clock

NO_FRIBIDI = (
    "Words and names in Arabic, Persian, Hebrew, Hindi, Thai and the other scripts of South and "
    "South-East Asia appear only in captions; pictures use English and seat numbers. "
    "To draw them, install FriBiDi: `apt install libfribidi0`, or `brew install fribidi`."
)


async def doctor(settings: Settings, clock: Clock | None = None) -> int:
    """Returns the exit status."""
    clock = clock or Clock()
    findings: list[Finding] = []
    bot_key = await check_telegram(settings, clock, findings)
    findings += [finding async for finding in check_database(settings, clock, bot_key)]
    if not glyphs.can_shape():
        findings.append(Finding("pictures", True, NO_FRIBIDI))
    for finding in findings:
        print(finding.line())
    return 0 if all(finding.ok for finding in findings) else 1
