"""Ways of looking at a picture."""

from io import BytesIO

from PIL import Image, ImageChops, ImageStat

from bot.art.paint import paint

PHONE_WIDTH = 320
# Viénot, Brettel and Mollon's projection, which applies to linear light.
DEUTERANOPIA = (0.29275, 0.70725, 0, 0, 0.29275, 0.70725, 0, 0, -0.02234, 0.02234, 1, 0)


def seen(scene):
    return Image.open(BytesIO(paint(scene))).convert("RGB")


def on_a_phone(picture):
    height = round(picture.height * PHONE_WIDTH / picture.width)
    return picture.resize((PHONE_WIDTH, height), Image.Resampling.LANCZOS)


def greyscale(picture):
    return picture.convert("L").convert("RGB")


def deuteranopia(picture):
    linear = picture.point(lambda value: round(255 * (value / 255) ** 2.2))
    projected = linear.convert("RGB", DEUTERANOPIA)
    return projected.point(lambda value: round(255 * (value / 255) ** (1 / 2.2)))


def changed_box(one, other, by=1):
    return ImageChops.difference(one, other).point(lambda step: 255 * (step >= by)).getbbox()


def is_within(inner, outer):
    return all(outer[i] <= inner[i] and inner[i + 2] <= outer[i + 2] for i in (0, 1))


def likeness(one, other):
    """Correlation of lightness: 1 for the same pattern, however bright or faint each copy is."""
    a, b = one.convert("L"), other.convert("L")
    stat_a, stat_b = ImageStat.Stat(a), ImageStat.Stat(b)
    mean_product = (
        sum(x * y for x, y in zip(a.tobytes(), b.tobytes(), strict=True)) / stat_a.count[0]
    )
    covariance = mean_product - stat_a.mean[0] * stat_b.mean[0]
    return covariance / (stat_a.stddev[0] * stat_b.stddev[0])
