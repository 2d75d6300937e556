"""Everything but the cookies: the wood, the cloth, a napkin, a plate and a medal."""

from PIL import Image

from bot.art.bakery.field import Field, Plane, hypot, ring
from bot.art.bakery.relief import Pigment, Relief, blend, rounded


def wood(width: int, height: int) -> Image.Image:
    """Planks in shades of grey, which the painter maps to browns."""
    p = Plane(width, height)
    planks = Image.new("L", p.size)
    plank_height = height // 5
    for plank in range(5):
        rings = p.y * 15 + p.noise(plank, 4, 16) * 1.1 + p.noise(plank + 10, 12, 50) * 0.16
        fibres = p.noise(plank + 20, 6, 260) * 10 + p.noise(plank + 30, 3, 40) * 14
        shade = fibres - rings.wave(1) ** 3 * 24 + (146, 160, 140, 156, 144)[plank]
        seam = (p.y + height / width).to_multiple(plank_height * p.pixel)
        shade = (
            shade * (seam.smoothstep(0, 0.008) * 0.62 + 0.38)
            + seam.shifted(0, 4).smoothstep(0.005, 0) * 22
        )
        shade = shade * (1.06 - hypot(p.x, p.y * 0.7) ** 2 * 0.17)
        box = (0, plank * plank_height, width, (plank + 1) * plank_height)
        planks.paste(shade.image.convert("L").crop(box), box)
    return planks


def _gingham(across: Field, down: Field, check: float) -> Pigment:
    warp = across.to_multiple(check).smoothstep(check * 0.27, check * 0.23)
    weft = down.to_multiple(check).smoothstep(check * 0.27, check * 0.23)
    return blend(blend((253, 244, 232), (214, 72, 78), warp * 0.52), (206, 56, 66), weft * 0.52)


def cloth(width: int, height: int) -> Image.Image:
    p = Plane(width, height)
    folds = (p.x * 0.8 + p.y * 0.55 + p.noise(1, 4) * 0.2).wave(0.62) * (p.noise(2, 4) * 0.5 + 0.6)
    lift = (folds * 0.05 + p.noise(3, 6) * 0.02).blurred(8)
    across = p.x + p.y * 0.025 + lift * 0.3
    down = p.y - p.x * 0.025 + lift * 0.55
    depth = (0.93 - abs(across - 0.008)).at_most(height / width - 0.065 - abs(down - 0.015))
    depth = depth.blurred(4)
    pigment = blend(_gingham(across, down, 0.19), (196, 54, 64), depth.smoothstep(0.052, 0.047))
    stitches = abs(depth - 0.026).smoothstep(0.005, 0.002) * (across + down).wave(0.05).smoothstep(
        0.2, 0.4
    )
    relief = Relief(p)
    relief.shadow(depth, 0.018, 0.6)
    surface = lift + rounded(depth, 0.03) * 0.012 + p.noise(4, 300) * 0.00022
    relief.layer(depth, surface, blend(pigment, (255, 240, 228), stitches), gloss=0, contrast=0.62)
    return relief.image()


def napkin() -> Image.Image:
    p = Plane(480, 480)
    relief = Relief(p)
    lift = p.noise(5, 4) * 0.035 + hypot(p.x, p.y).smoothstep(0.85, 0.3) * 0.14
    for tilt, half in ((-0.07, 0.83), (0.04, 0.82)):
        across, down = p.x + p.y * tilt, p.y - p.x * tilt + lift * 0.2
        depth = (half - abs(across).at_least(abs(down))).blurred(4)
        pigment = blend(_gingham(across, down, 0.36), (255, 248, 238), depth * 0 + 0.42)
        pigment = blend(pigment, (222, 128, 128), depth.smoothstep(0.07, 0.06))
        relief.shadow(depth, 0.03, 0.35)
        relief.layer(depth, lift + rounded(depth, 0.05) * 0.02, pigment, gloss=0)
    return relief.image()


def plate() -> Image.Image:
    p = Plane(900, 900)
    radius = hypot(p.x, p.y)
    depth = 0.92 - radius
    height = radius.smoothstep(0.66, 0.8) * 0.035 + rounded(depth, 0.035) * 0.022
    trim = (abs(radius - 0.875) - 0.004).at_most(p.to_points(ring(48, 0.825)) - 0.011)
    relief = Relief(p)
    relief.shadow(depth, 0.03, 0.55)
    pigment = blend((252, 247, 238), (168, 124, 196), trim.smoothstep(0.002, -0.002))
    relief.layer(depth, height, pigment, gloss=0.8, contrast=0.36)
    return relief.image()


def medal() -> Image.Image:
    p = Plane(400, 400)
    radius = hypot(p.x, p.y)
    depth = (0.8 - radius).at_least(0.15 - p.to_points(ring(16, 0.75))).blurred(2)
    relief = Relief(p)
    relief.shadow(depth, 0.035, 0.4)
    relief.layer(depth, rounded(depth, 0.12) * 0.07, (246, 184, 40), gloss=1)
    face = 0.68 - radius
    relief.layer(face, rounded(face, 0.07) * -0.04, (255, 244, 208), gloss=0.3)
    return relief.image()
