"""The colours that the pictures share."""

Rgb = tuple[int, int, int]

PAPER = (255, 248, 234)
PAPER_EDGE = (226, 200, 162)
STRIPE = (249, 237, 214)
TRACK = (233, 215, 186)
WHITE = (255, 255, 255)
INK = (70, 38, 20)
SOFT_INK = (134, 98, 70)
SHADOW = (48, 22, 8)
ACCENT = (116, 36, 172)
DEEP_ACCENT = (90, 26, 138)
PALE_ACCENT = (240, 224, 250)
# Marks a tile or frames a cookie. It is no icing's colour, so that it suggests no answer.
MARK = (216, 36, 134)
GOLD = (246, 188, 48)
PALE_GOLD = (255, 230, 156)
SILVER = (200, 202, 210)
BRONZE = (224, 158, 106)
CARAMEL = (208, 124, 36)
RIGHT = (22, 128, 66)
WRONG = (190, 40, 44)
METALS = {1: GOLD, 2: SILVER, 3: BRONZE}

# Teals, pink, orange, browns and greys: nothing that could be taken for an icing.
_SEATS = (
    (0, 122, 128),
    (246, 158, 204),
    (112, 66, 38),
    (104, 110, 120),
    (160, 226, 224),
    (40, 34, 42),
    (244, 140, 52),
    (220, 190, 164),
)


def seat_tint(seat: int) -> Rgb:
    return _SEATS[(seat - 1) % len(_SEATS)]


def mix(one: Rgb, other: Rgb, share: float) -> Rgb:
    """Blend two colours. `share` is the fraction of `other`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def ink_on(background: Rgb) -> Rgb:
    red, green, blue = background
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 150 else WHITE
