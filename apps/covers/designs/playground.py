"""Playground, for children: the title on a cloud, and a smiling domino with a puzzle on a hill."""

from random import Random

from apps.covers.back import back
from apps.covers.designs.closeup import closeup
from apps.covers.designs.roundel import roundel, roundel_radius_pt
from apps.covers.dominoes import face, has_pictures
from apps.covers.headline import Room, byline, headline
from apps.covers.props import badge_radius_pt, count_badge, filled
from apps.covers.sheet import Sheet
from apps.covers.spine import spine
from apps.figures.faces.pips import pips
from apps.figures.model import WHITE, Color, Group, Item, Path, turned
from apps.figures.outlines import circle, ellipse, line, moved, rectangle, star, traced
from apps.typesetting.layout.box import Box

GRASS, FAR_GRASS, SUN, SUNBEAM, BLUSH = "#7cc653", "#4fa548", "#ffd23f", "#f7922e", "#f7a3a0"
# Dark enough to be read on the grass, whatever the palette.
ON_GRASS = "#12351a"
# The domino with its arms and legs, in the hundredths of its own width that it is drawn in.
FRIEND_WIDTH, FRIEND_HEIGHT = 135, 250


def draw(sheet: Sheet) -> tuple[Item, ...]:
    palette, unit, room = sheet.palette, sheet.unit, sheet.within(sheet.front)
    # The domino stands to the left of the author, and the count lies to the right.
    author = byline(sheet, max(room.width_pt - 4 * badge_radius_pt(sheet), 0.3 * room.width_pt))
    foot_pt = room.bottom_pt - author.height_pt
    free = room.band(room.top_pt + 3 * unit, foot_pt - room.top_pt - 6 * unit)
    shares = (0.42, 0.6) if sheet.is_wide else (0.47, 0.64)
    depths_pt = (shares[0] * free.height_pt, shares[1] * free.height_pt)
    words = headline(
        sheet, palette.on_paper, Room(room.width_pt - 10 * unit, *depths_pt, bold=True)
    )
    depth_pt = max(words.height_pt, 0.6 * depths_pt[0])
    cloud = free.holding(words.width_pt, depth_pt, down=0)
    art_top_pt = cloud.bottom_pt + 9 * unit
    art = free.band(art_top_pt, free.bottom_pt - art_top_pt)
    return (
        filled(sheet.flood, palette.ground),
        *_stars(sheet),
        *_hills(sheet, art),
        *_cloud(sheet, cloud.moved(0, 0.5 * unit), palette.shadow_on(palette.dark), unit),
        *_cloud(sheet, cloud, WHITE),
        words.at(cloud.left_pt, cloud.holding(0, words.height_pt).top_pt),
        *_scene(sheet, art),
        *author.draw(room, foot_pt, ON_GRASS),
        *spine(sheet, palette),
        *back(sheet, palette),
    )


def _stars(sheet: Sheet) -> list[Item]:
    """Each volume of a series has its own sky, and always the same one."""
    random, unit = Random(f"{sheet.spec.title} {sheet.spec.volume}"), sheet.unit
    colors = (*sheet.palette.tiles, WHITE)
    items: list[Item] = []
    for patch in sheet.front.inset(3 * unit, 0).grid(12, 8, 4 * unit, 4 * unit):
        place = patch.holding(0, 0, random.random(), random.random())
        size_pt, color = random.uniform(1, 1.9) * unit, random.choice(colors)
        shape = Path(star(0, 0, 5, size_pt, size_pt / 2), color, color, max(0.8, 0.4 * unit))
        matrix = turned(random.uniform(0, 72), place.left_pt + unit, place.top_pt)
        items.append(Group((shape,), matrix=matrix))
    return items


def _hills(sheet: Sheet, art: Box) -> tuple[Item, ...]:
    """They rise from the foot of the sheet a little way from the fold, which shifts."""
    unit, left = sheet.unit, sheet.front.left_pt + 2.5 * sheet.unit
    right, bottom = sheet.flood.right_pt, sheet.flood.bottom_pt

    def hill(left: float, top: float, color: Color) -> Path:
        middle = left + 0.55 * (right - left)
        outline = (
            ("M", left, bottom),
            ("C", left, top + 6 * unit, left, top, middle, top),
            ("C", middle + 15 * unit, top, right - 10 * unit, top + unit, right, top + 4 * unit),
            ("L", right, bottom),
            ("Z",),
        )
        return Path(outline, color)

    far = hill(left + 25 * unit, art.bottom_pt - 24 * unit, FAR_GRASS)
    return far, hill(left, art.bottom_pt - 14 * unit, GRASS)


def _cloud(sheet: Sheet, box: Box, color: Color, grown_pt: float = 0) -> list[Item]:
    """Puffs all round the box, large and small in turn."""
    unit = sheet.unit
    core = box.inset(3.5 * unit, 4 * unit)
    across = 2 * max(1, round(core.width_pt / (24 * unit)))
    down = max(1, round(core.height_pt / (12 * unit)))
    puffs = [
        (core.holding(0, 0, step / across, side), 8.2 if step % 2 else 9.6)
        for step in range(across + 1)
        for side in (0, 1)
    ]
    puffs += [
        (core.holding(0, 0, side, step / down), 9.2) for step in range(1, down) for side in (0, 1)
    ]
    discs = (
        Path(circle(at.left_pt, at.top_pt, size * unit + grown_pt), color) for at, size in puffs
    )
    return [filled(core, color), *discs]


def _scene(sheet: Sheet, art: Box) -> tuple[Item, ...]:
    """From the left: the domino, the puzzle, and the sun above the count."""
    palette, unit, room = sheet.palette, sheet.unit, sheet.within(sheet.front)
    sun_pt = roundel_radius_pt(sheet) or 9 * unit
    feet_pt = room.bottom_pt - unit
    scale = min(0.18 * unit, 0.9 * (feet_pt - art.top_pt) / FRIEND_HEIGHT)
    friend_pt = FRIEND_WIDTH * scale
    left_pt = art.left_pt + friend_pt - 3 * unit
    card = Box(left_pt, art.top_pt, art.right_pt - left_pt - sun_pt, art.height_pt)
    card = card.holding(card.width_pt, min(card.height_pt, 1.1 * card.width_pt), down=0.8)
    sun_x, sun_y = art.right_pt - 0.8 * sun_pt, art.top_pt + 0.8 * sun_pt
    # On a shallow front the count would hide the sun, and lies beside the domino instead.
    count_at = (room.right_pt, room.bottom_pt)
    if room.bottom_pt - sun_y < 0.9 * sun_pt + 1.8 * badge_radius_pt(sheet):
        count_at = (left_pt + badge_radius_pt(sheet), art.top_pt + art.height_pt / 2)
    beams = star(sun_x, sun_y, 14, 1.2 * sun_pt, sun_pt)
    feet = (art.left_pt + friend_pt / 2 - 2 * unit, feet_pt)
    return (
        closeup(sheet, card, palette.ground, 3),
        Path(beams, SUNBEAM, SUNBEAM, unit),
        *(roundel(sheet, sun_x, sun_y, SUN, SUN) or _smiling_sun(sheet, sun_x, sun_y, sun_pt)),
        *count_badge(sheet, *count_at, palette.vivid, WHITE),
        Group(_friend(sheet, scale), matrix=turned(2, *feet)),
    )


def _smiling_sun(sheet: Sheet, x: float, y: float, radius_pt: float) -> tuple[Item, ...]:
    smile = Group(_smile(sheet, radius_pt / 52), matrix=turned(8, x, y))
    return Path(circle(x, y, radius_pt), SUN), smile


def _smile(sheet: Sheet, scale: float) -> tuple[Item, ...]:
    """A face about 80 wide, round the origin."""
    dark = sheet.palette.dark
    shapes = [
        (traced("M -17 10 C -17 36 17 36 17 10 Z"), dark),
        (ellipse(0, 24, 8, 4.5), BLUSH),
    ]
    for side in (-1, 1):
        shapes += [
            (ellipse(30 * side, 10, 8, 6), BLUSH),
            (ellipse(18 * side, -12, 9, 11.5), dark),
            (circle(18 * side + 3, -16, 3.6), WHITE),
        ]
    return tuple(Path(moved(outline, scale=scale), color) for outline, color in shapes)


def _friend(sheet: Sheet, scale: float) -> tuple[Item, ...]:
    """A domino that waves, standing on the origin, with one of the book's faces below its own."""
    palette = sheet.palette
    limbs = traced(
        "M -20 -45 L -22 -10 M 20 -45 L 22 -10 "
        "M -48 -135 C -62 -125 -64 -105 -60 -92 M 48 -135 C 62 -140 66 -160 64 -180"
    )
    shapes = (
        (ellipse(-30, -8, 20, 11), palette.vivid),
        (ellipse(30, -8, 20, 11), palette.vivid),
        (circle(-60, -86, 10), WHITE),
        (circle(64, -186, 11), WHITE),
        (rectangle(-50, -240, 100, 198, 20), WHITE),
        (line((-36, -141), (36, -141)), None),
    )
    pen_pt = max(0.8, 5 * scale)
    value = max(sheet.showy_tiles[0])
    if has_pictures(sheet):
        mark = face(sheet, value, 96 * scale, palette.dark)
    else:
        mark = pips(value, 96 * scale, palette.vivid)
    return (
        Path(moved(limbs, scale=scale), stroke=palette.dark, width_pt=3.2 * pen_pt),
        Path(moved(limbs, scale=scale), stroke=WHITE, width_pt=1.4 * pen_pt),
        *(Path(moved(shape, scale=scale), fill, palette.dark, pen_pt) for shape, fill in shapes),
        Group(_smile(sheet, scale), matrix=turned(0, 0, -191 * scale)),
        Group(mark, matrix=turned(0, 0, -92 * scale)),
    )
