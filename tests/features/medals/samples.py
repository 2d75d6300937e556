"""Scenes for the tests of every picture."""

from bot.art.medals import Medal
from bot.features.medals.pictures import MedalsScene

NAMES = ("First bite", "Sharp eye", "Niezawodna pamięć do ciasteczek", "Hat trick")
MEDALS = tuple(Medal(NAMES[index % 4], index % 5 < 3) for index in range(21))
SAMPLES = {"profile-medals": MedalsScene("Iwona", "Player", "Achievements: 13 of 21", MEDALS)}
