"""What a reader does to a file on seeing a `diff` or a `toml` block."""

import tomllib

from tests.lab.shell import NotCuredError


def edited(text, change):
    lines = text.splitlines()
    lines = _with_diff(lines, change) if change.language == "diff" else _with_table(lines, change)
    return "".join(f"{line}\n" for line in lines)


def _with_diff(lines, change):
    def plain(line):
        return "".join(line.partition("#")[0].lower().split())

    removed = {plain(line[1:]) for line in change.lines if line.startswith("-")}
    if absent := removed - set(map(plain, lines)):
        raise NotCuredError(f"{change.file} has no line {min(absent)}")
    return [line for line in lines if plain(line) not in removed] + [
        line[1:] for line in change.lines if line.startswith("+")
    ]


def _with_table(lines, change):
    header, *keys = change.lines
    if header in lines and not header.startswith("[["):
        place = lines.index(header) + 1
        end = next((end for end in range(place, len(lines)) if lines[end].startswith("[")), len(lines))
        names = tuple(key.partition("=")[0] + "=" for key in keys)
        lines[place:end] = [*keys, *(line for line in lines[place:end] if not line.startswith(names))]
    else:
        lines = [*lines, "", header, *keys]
    try:
        tomllib.loads("\n".join(lines))
    except tomllib.TOMLDecodeError as error:
        raise NotCuredError(f"{change.file} is no longer TOML", str(error)) from None
    return lines
