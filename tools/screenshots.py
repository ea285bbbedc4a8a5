"""Draw the fixtures as screenshots, and compare what the bot says of each picture with what it says of its text.

    python -m tools.screenshots [--seed N] [--count N] [--keep FOLDER]

Needs the extra `images`, and the font DejaVu Sans Mono.
"""

import argparse
import io
import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bot.document import Document
from bot.images.engine import read_picture
from bot.pipeline import default_classifier
from bot.result import Result

FIXTURES = Path(__file__).parent.parent / "fixtures" / "issues"
# Background, text and errors.
THEMES = {
    "black": ("#0c0c0c", "#cccccc", "#c50f1f"),
    "white": ("#ffffff", "#1e1e1e", "#cd3131"),
    "blue": ("#012456", "#eeedf0", "#e74856"),
    "purple": ("#300a24", "#ffffff", "#ef2929"),
    "teal": ("#002b36", "#839496", "#dc322f"),
}
_SIDE_BAR = ("EXPLORER", "PROJECT", ".venv", "data", "README.md", "requirements.txt", "setup.py", "train.py")
_ROWS, _BELOW_THE_ERROR = 18, 4


class Look(NamedTuple):
    theme: str = "black"
    size: int = 14
    columns: int = 100
    format: str = "PNG"
    side_bar: bool = False
    degrees: float = 0


def drawn(text: str, look: Look) -> bytes:
    from PIL import Image, ImageDraw, ImageFont

    font = ImageFont.truetype("DejaVuSansMono.ttf", look.size)
    background, plain, red = THEMES[look.theme]
    rows = [(row, red if "error" in line.lower() else plain) for line in text.split("\n") for row in _rows(line, look)]
    width, pitch, left = font.getlength("m"), round(look.size * 1.3), 8 + 14 * look.size * look.side_bar
    image = Image.new("RGB", (round(left + width * look.columns + 8), pitch * len(rows) + 16), background)
    pen = ImageDraw.Draw(image)
    for place, entry in enumerate(_SIDE_BAR * look.side_bar):
        pen.text((12, 8 + place * look.size * 1.6), entry, plain, ImageFont.load_default(look.size - 1))
    for place, (row, colour) in enumerate(rows):
        for column, character in enumerate(row):
            pen.text((left + column * width, 8 + place * pitch), character, colour, font)
    image = image.rotate(look.degrees, Image.Resampling.BICUBIC, expand=True, fillcolor=background)
    file = io.BytesIO()
    image.save(file, look.format, quality=80)
    return file.getvalue()


def _rows(line: str, look: Look) -> list[str]:
    return [line[start : start + look.columns] for start in range(0, len(line) or 1, look.columns)]


def screenful(text: str, look: Look) -> str | None:
    """The lines around a log's error that fit one screen."""
    diagnoses = default_classifier().classify([Document("log", text)]).diagnoses
    if not diagnoses:
        return None
    lines = text.expandtabs().splitlines()[: diagnoses[0].evidence[0].line + _BELOW_THE_ERROR]
    while sum(len(_rows(line, look)) for line in lines) > _ROWS:
        del lines[0]
    return "\n".join(lines)


def cause_of(result: Result) -> str | None:
    return result.diagnoses[0].cause if result.action == "diagnose" else None


def commands_of(result: Result) -> list[str]:
    return [command for each in result.diagnoses if each.fix for command in each.fix.commands]


def _cases(seed: int) -> Iterator[tuple[str, str, Look, Result]]:
    chance = random.Random(seed)
    logs = sorted(path for path in FIXTURES.glob("*--*.log") if not path.name.startswith(("none", "unknown")))
    for path in chance.sample(logs, len(logs)):
        look = Look(
            theme=chance.choice(list(THEMES)),
            size=chance.choice((12, 13, 14, 16, 26)),
            columns=chance.choice((80, 100, 120, 147)),
            format=chance.choice(("PNG", "PNG", "PNG", "JPEG", "GIF", "WEBP")),
            side_bar=chance.random() < 0.25,
            degrees=chance.uniform(-2, 2) * (chance.random() < 0.1),
        )
        text = screenful(path.read_text("utf-8"), look)
        if text and cause_of(result := default_classifier().classify([Document("log", text)])):
            yield path.stem, text, look, result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=40)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="save each picture and what was read from it")
    args = parser.parse_args()
    outcomes = []
    for _, (name, text, look, wanted) in zip(range(args.count), _cases(args.seed), strict=False):
        picture = drawn(text, look)
        document = read_picture("picture", picture)
        if args.keep:
            (args.keep / f"{name}.{look.format.lower()}").write_bytes(picture)
            (args.keep / f"{name}.txt").write_text("".join(document.text), "utf-8")
        got = default_classifier().classify([document])
        outcomes.append(_outcome(wanted, got))
        print(f"{outcomes[-1]}: {name} {tuple(look)}", flush=True)
        if commands_of(got) not in ([], commands_of(wanted)):
            print(f"  text:    {commands_of(wanted)}\n  picture: {commands_of(got)}")
    print(", ".join(f"{outcome}: {outcomes.count(outcome)}" for outcome in sorted(set(outcomes))))


def _outcome(wanted: Result, got: Result) -> str:
    if cause_of(got) != cause_of(wanted):
        return "another cause" if cause_of(got) else "no cause"
    if commands_of(got) == commands_of(wanted):
        return "same commands"
    return "other commands" if commands_of(got) else "same cause without commands"


if __name__ == "__main__":
    main()
