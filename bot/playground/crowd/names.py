"""Names for a crowd: several scripts, some long, some alike."""

from random import Random

# First names, and the surnames that go with them.
_NAMES_BY_REGION = (
    ("Ola Kuba Zosia Wojtek Małgorzata Staś", "Nowak Wójcik Król Żak Mazur"),
    ("Sam Grace Oliver Maya Tom Chloe", "Reed O'Brien Clarke Featherstonehaugh-Smythe"),
    ("Lucía Mateo João Inês Iñaki Camila", "García Araújo Núñez Conceição"),
    ("Jürgen Léa Søren Çağla Giulia Noé", "Müller Lefèvre Ødegård Yılmaz Rossi"),
    ("Amara Kwame Thandi Minh Putri Thảo", "Okafor Mensah Nguyễn Wijaya"),
    ("Оля Тарас Саша Дарина Женя Богдан", "Шевченко Коваль Бондар Мельник"),
    ("Νίκος Ελένη Σοφία Γιώργος", "Π. Κ. Μ."),
    ("ليلى عمر نور يوسف", "حداد منصور خليل"),
    ("נועה איתי תמר", "לוי כהן"),
    ("आरव प्रिया रोहन अनन्या", "शर्मा पटेल सिंह"),
    ("さくら 小明 美玲 민준 서연", "🌸 🐼 ⭐"),
)
_SURNAME_CHANCE = 0.8


def make_name(rng: Random) -> tuple[str, str | None]:
    firsts, lasts = (names.split() for names in rng.choice(_NAMES_BY_REGION))
    return rng.choice(firsts), rng.choice(lasts) if rng.random() < _SURNAME_CHANCE else None
