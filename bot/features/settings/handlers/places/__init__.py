"""Looking up a city, a country or a zone's own name. README.md describes the index."""

from pathlib import Path
from zipfile import ZipFile

from bot.chat.spelling import loosely

INDEX_FILE = Path(__file__).with_name("index.zip")


def zones_at(place: str) -> list[str]:
    """Return the place's time zones, the most populous first. Nothing is kept in memory."""
    if not (name := loosely(place)):
        return []
    with ZipFile(INDEX_FILE) as index:
        if page_of(name) not in index.namelist():
            return []
        page = index.read(page_of(name)).decode()
    _, _, from_the_zones = f"\n{page}".partition(f"\n{name}\t")
    return from_the_zones.partition("\n")[0].split()


def page_of(name: str) -> str:
    """Names are filed by their first letter, so that a lookup unpacks only a few of them."""
    return f"{ord(name[0]):04x}.tsv"
