#!/usr/bin/python3
"""Draws labelled pictures of puzzles for bench/pictures.py: photos, half-played web pictures,
screenshots of made-up apps, and pictures that must be refused. Needs python3-numpy, python3-pil and
the fonts below, none of which the digit reader was trained on."""

import argparse
import math
import os
import random
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

BUILD = Path(os.environ.get("NONET_BUILD", Path(__file__).resolve().parent.parent / "build"))

# fonts-noto-core, -oxygen, -firacode, -freefont-ttf, -linuxlibertine, -klee and -yusei-magic
SANS = [("NotoSans-Regular", "NotoSans-Bold"), ("Oxygen-Sans", "Oxygen-Sans-Bold"),
        ("FiraCode-Regular", "FiraCode-Bold"), ("FreeSans", "FreeSansBold")]
SERIF = [("NotoSerif-Regular", "NotoSerif-Bold"), ("LinLibertine_R", "LinLibertine_RB")]
HANDS = ["KleeOne-Regular", "KleeOne-SemiBold", "YuseiMagic-Regular"]
FONT_FILES = {path.stem: str(path) for path in Path("/usr/share/fonts").rglob("*.[ot]tf")}
WORDS = "fill each row column and box with the digits daily puzzle No 1734 easy weather".split()

Colour = tuple[int, ...]
uniform = random.uniform


@dataclass
class Game:
    givens: str
    digits: str  # with the player's


def chance(probability: float) -> bool:
    return random.random() < probability


def write(page: Image.Image, x: float, y: float, text: str, font: str, height: float,
          colour: Colour) -> None:
    face = ImageFont.truetype(FONT_FILES[font], round(height * 1.4))
    ImageDraw.Draw(page).text((x, y + height / 2), text, colour, face, anchor="ms")


def write_by_hand(page: Image.Image, x: float, y: float, text: str, font: str, height: float,
                  colour: Colour) -> None:
    side = round(height * 2)
    mask = Image.new("L", (side, side))
    write(mask, height, height, text, font, height * uniform(0.88, 1.12), (255,))
    slant = uniform(-0.1, 0.3)
    mask = mask.transform(mask.size, Image.AFFINE, (1, slant, -slant * height, 0, 1, 0))
    corner = [round(at - height * uniform(0.88, 1.12)) for at in (x, y)]
    page.paste(colour, (corner[0], corner[1]), mask.rotate(uniform(-8, 8), Image.BILINEAR))


def reveal(givens: str, solution: str, share: float) -> list[str]:
    return [right if chance(share) else given for given, right in zip(givens, solution)]


def play(givens: str, solution: str, share: float) -> Game:
    digits = reveal(givens, solution, share)
    entries = [cell for cell in range(81) if digits[cell] != givens[cell]]
    if entries and chance(0.25):
        digits[random.choice(entries)] = random.choice("123456789")
    return Game(givens, "".join(digits))


def draw_page(game: Game, size: int = 9) -> Image.Image:
    """A page of 1200 pixels a side, with a grid of 720 in the middle."""
    paper = tuple(round(uniform(215, 245)) for _ in range(3))
    page = Image.new("RGB", (1200, 1200), paper)
    draw = ImageDraw.Draw(page)
    font = random.choice(random.choice(SANS + SERIF))
    ink = (round(uniform(10, 70)),) * 3
    for top in range(10, 1200, 34) if chance(0.75) else []:
        write(page, 600, top, " ".join(random.choices(WORDS, k=22)), font, 17, ink)
    gap = uniform(6, 60)
    draw.rectangle((240 - gap, 240 - gap, 960 + gap, 960 + gap), paper)
    cell = 720 / size
    box = {4: 2, 16: 4}.get(size, 3)
    shade = tuple(round(value * uniform(0.75, 0.92)) for value in paper) if chance(0.25) else paper
    thin, thick = random.choice([1, 2, 2, 3]), random.choice([3, 5, 6, 8])
    line = ink if chance(0.7) else (130, 130, 140)
    for left in [240] + ([round(960 + gap + 10)] if chance(0.2) else []):
        draw.rectangle((left, 240, left + 720, 960), paper)
        for i in range(size * size):
            x, y = left + i % size * cell, 240 + i // size * cell
            if (i % size // box + i // size // box) % 2:
                draw.rectangle((x, y, x + cell, y + cell), shade)
        for i in range(size + 1):
            style = (ink, thick) if i % box == 0 else (line, thin)
            draw.line((left + i * cell, 240, left + i * cell, 960), *style)
            draw.line((left, 240 + i * cell, left + 720, 240 + i * cell), *style)
    height, hand_height = cell * uniform(0.4, 0.66), cell * uniform(0.48, 0.72)
    hand = random.choice(HANDS)
    pen = random.choice([(30, 40, 150), (40, 40, 45), (115, 115, 120), (170, 40, 40)])
    marks = 0.3 if game.digits != game.givens and chance(0.4) else 0
    for i in range(size * size):
        x, y = 240 + (i % size + 0.5) * cell, 240 + (i // size + 0.5) * cell
        if game.givens[i % 81] != ".":
            write(page, x, y, game.givens[i % 81], font, height, ink)
        elif game.digits[i % 81] != ".":
            write_by_hand(page, x, y, game.digits[i % 81], hand, hand_height, pen)
        elif chance(marks):
            for k, mark in enumerate(random.sample("123456789", random.randint(1, 3))):
                write_by_hand(page, x + (k - 1) * cell / 4, y - cell * 0.29, mark, hand,
                              cell / 4.6, pen)
    return page


def photograph(page: Image.Image, side: int, curl: float, cut: bool = False) -> Image.Image:
    """Bends, tilts, turns, shades and blurs a page. With `cut`, part of its grid is left out."""
    v, u = (np.mgrid[0:side, 0:side].astype(np.float32) + 0.5) / side * 2 - 1
    angle = random.choice([0, 0, 0, 1, 2, 3]) * math.pi / 2
    angle += random.gauss(0, 0.3 if chance(0.2) else 0.05)
    zoom = uniform(1.25, 1.7) * (abs(math.cos(angle)) + abs(math.sin(angle)))
    x = zoom * (u * math.cos(angle) - v * math.sin(angle))
    y = zoom * (u * math.sin(angle) + v * math.cos(angle))
    if cut:
        x = x + zoom - uniform(0.3, 0.7)
    depth = 1 + uniform(-0.06, 0.06) * x + uniform(-0.12, 0.12) * y
    x, y = x / depth, y / depth
    wave = uniform(-1, 1) * np.sin(x * uniform(1, 2.6) + uniform(0, 6))
    y = y + curl * wave * (1 + uniform(-0.5, 0.5) * y)
    x = x + curl * uniform(-0.5, 0.5) * np.sin(x * 2 + y * uniform(0, 2) + uniform(0, 6))
    source = np.asarray(page.filter(ImageFilter.GaussianBlur(zoom * 300 / side)))
    pixels = source[tuple(np.clip(at * 360 + 600, 0, 1199).astype(int) for at in (y, x))]
    light = uniform(0.55, 1) * (1 + uniform(-0.2, 0.2) * u + uniform(-0.2, 0.2) * v)
    if chance(0.4):
        edge = (u * uniform(-1, 1) + v * uniform(-1, 1) + uniform(-0.4, 0.4)) * uniform(4, 30)
        light = light * (1 - uniform(0.2, 0.55) * np.clip(edge, 0, 1))
    photo = Image.fromarray(np.clip(pixels * light[..., None], 0, 255).astype(np.uint8))
    photo = photo.filter(ImageFilter.GaussianBlur(uniform(0, 0.055) * side / zoom / 9))
    noise = np.random.normal(0, uniform(1, 5), (side, side, 1))
    return Image.fromarray(np.clip(np.asarray(photo) + noise, 0, 255).astype(np.uint8))


def draw_app(game: Game) -> Image.Image:
    """A phone or a window, in a theme and with a kind of line that are chosen at random."""
    dark = chance(0.4)
    tint = [uniform(-12, 12) for _ in range(3)]

    def tone(strength: float) -> Colour:
        grey = 28 + strength * 215 if dark else 250 - strength * 235
        return tuple(round(min(255, grey + part)) for part in tint)

    def towards(colour: Colour, share: float) -> Colour:
        return tuple(round(a + (b - a) * share) for a, b in zip(tone(0), colour))

    cell = random.randint(70, 110)
    wide = chance(0.3)
    left = round(cell * (uniform(1, 6) if wide else uniform(0.05, 0.5)))
    top = round(cell * uniform(1, 3.5))
    size = (2 * left + cell * (13 if wide else 9), top + cell * (12 if wide else 16))
    page = Image.new("RGB", size, tone(random.choice([0, 0, 0.06, 0.8])))
    draw = ImageDraw.Draw(page)
    regular, bold = random.choice(SANS + SERIF[:1])
    accent = random.choice([(50, 110, 220), (20, 150, 110), (220, 120, 20), (160, 90, 220)])
    kind = random.choice(["lines", "lines", "lines", "borderless", "tiles", "dashes", "boxes"])
    thin = tone(uniform(0.08, 0.4))
    thick = random.choice([tone(uniform(0.35, 0.9)), accent])
    backdrop = thin if kind == "tiles" else tone(0)
    draw.rectangle((left, top, left + 9 * cell, top + 9 * cell), backdrop)
    selected = random.randrange(81)
    crosshair, discs, chequered = chance(0.6), chance(0.15), chance(0.2)
    height = cell * uniform(0.3, 0.62)
    given_font = random.choice([regular, bold])
    entry_style = (regular, tone(1)) if given_font == bold and chance(0.3) else (regular, accent)
    marks, inset = random.choice([0, 0, 0.3, 1]), random.randint(2, 5) * (kind == "tiles")
    for i in range(81):
        row, column = divmod(i, 9)
        x, y = left + (column + 0.5) * cell, top + (row + 0.5) * cell
        fill = tone(0.08 if chequered and (row // 3 + column // 3) % 2 and not inset else 0)
        if crosshair and (row == selected // 9 or column == selected % 9):
            fill = towards(accent, 0.35 if i == selected else 0.14)
        reach = cell / 2 - inset
        draw.rounded_rectangle((x - reach, y - reach, x + reach, y + reach), inset * 3, fill)
        style = (given_font, tone(1)) if game.givens[i] != "." else entry_style
        if discs and game.givens[i] != ".":
            draw.ellipse((x - reach + 5, y - reach + 5, x + reach - 5, y + reach - 5), tone(0.12))
        if game.digits[i] != ".":
            write(page, x, y, game.digits[i], style[0], height, style[1])
        elif chance(marks):
            for mark in random.sample(range(9), random.randint(1, 5)):
                write(page, x + (mark % 3 - 1) * cell * 0.29, y + (mark // 3 - 1) * cell * 0.29,
                      str(mark + 1), regular, min(cell * 0.2, height * 0.55), tone(0.6))
    for i in range(10) if kind == "lines" else range(1, 9):
        if i % 3 and kind in ("tiles", "boxes"):
            continue
        trim = cell // 5 if i % 3 and kind == "dashes" else 0
        for start in range(0, 9 * cell, cell):
            pen = (thin, 2) if i % 3 else (thick, 5)
            first, last = start + trim, start + cell - trim
            draw.line((left + i * cell, top + first, left + i * cell, top + last), *pen)
            draw.line((left + first, top + i * cell, left + last, top + i * cell), *pen)
    keypad = top + cell * uniform(9.15, 11)
    for key in range(9):
        x = left + key * cell
        draw.rounded_rectangle((x + 3, keypad, x + cell - 3, keypad + cell), 8, tone(0.15))
        write(page, x + cell / 2, keypad + cell / 2, str(key + 1), regular, cell / 2, accent)
    heading = "Mistakes 0/3     Hard     12:45"
    write(page, left + 4 * cell, top - cell / 2, heading, regular, cell / 4, tone(0.5))
    scale = uniform(0.3, 1)
    return page.resize((round(page.width * scale), round(page.height * scale)), Image.LANCZOS)


def draw_refused(game: Game) -> tuple[Image.Image, str]:
    cause = random.choice(["cut-off", "other-size", "no-grid"])
    page = draw_page(game, random.choice([4, 6, 12, 16]) if cause == "other-size" else 9)
    if cause == "no-grid":
        for y in range(170, 1000, 170):
            page.paste(page.crop((0, 0, 1200, 170)), (0, y))
    return photograph(page, 800, 0.02, cut=cause == "cut-off"), cause


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("-n", type=int, default=100, help="pictures of each kind")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random.seed(options.seed)
    np.random.seed(options.seed)
    nonet = str(BUILD / "nonet")
    puzzles = subprocess.check_output(
        [nonet, "generate", "-n", str(options.n), "--seed", str(options.seed)], text=True)
    solutions = subprocess.check_output([nonet, "solve"], input=puzzles, text=True)
    labels = []
    for number, (givens, solution) in enumerate(zip(puzzles.split(), solutions.split())):
        # Published puzzles have givens to spare, which keeps the solver from noticing a lost one.
        givens = "".join(reveal(givens, solution, uniform(0, 0.2)))
        fresh, begun = Game(givens, givens), play(givens, solution, uniform(0, 0.8))
        label = f"{begun.digits} {givens}"
        pictures = {
            "photos": (photograph(draw_page(fresh), random.randint(500, 1000), 0.04),
                       f"{givens} {givens}"),
            "web": (photograph(draw_page(begun), random.randint(280, 560), 0.09), label),
            "apps": (draw_app(begun), label),
            "refused": draw_refused(fresh),
        }
        for kind, (picture, text) in pictures.items():
            name = f"{kind}/{number}.{'png' if kind == 'apps' and chance(0.6) else 'jpg'}"
            (options.folder / kind).mkdir(parents=True, exist_ok=True)
            picture.save(options.folder / name, quality=random.randint(50, 90), compress_level=1)
            labels.append(f"{name} {text}\n")
    (options.folder / "labels.txt").write_text("".join(sorted(labels)))


if __name__ == "__main__":
    main()
