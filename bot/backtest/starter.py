"""A signature for a gap, complete but for what only a maintainer knows: the cause and the fix."""

import re

from bot.backtest.gaps import Gap
from bot.compiled import compiled_regex
from bot.diagnoses import error_lines
from bot.signatures import dialect
from bot.signatures.literals import SHORTEST

_LONGEST_PATTERN = 160  # characters of the error
_CHANGES = re.compile(rf"{error_lines.VARYING.pattern}|\*\*\*|\ufffd")
_TEMPLATE = """\
# Save as CAUSE.yaml in your signature folder, fill in the three blanks, and run `install-triage check`.
format: 1
title:  # the cause, in one line
patterns:
  - regex: {regex}
    confidence: high  # medium, unless the message alone proves the cause
    examples:
{examples}
    counterexamples:
      - {counterexample}  # replace it with a real near miss
diagnosis:  # why it happens
remedies:
  - say:  # what to do; `install:` or `run:` may follow
"""


def starting_signature(gap: Gap) -> str | None:
    """None where the reports show no error, or too few fixed words for a pattern."""
    message = error_lines.core(gap.example) if gap.examples else ""
    fixed: list[str] = []
    for piece in _CHANGES.sub("\0", message).split("\0"):
        if room := max(_LONGEST_PATTERN - len("".join(fixed)), 0):
            fixed.append(piece[:room])
    fixed = [piece.strip() for piece in fixed if piece.strip(" '")]
    telling = error_lines.START.sub("", " ".join(fixed), count=1)
    if not re.search(rf"[A-Za-z]{{{SHORTEST}}}", telling):
        return None
    regex = ".{1,300}?".join(re.sub(r"[][\\.^$*+?{}|()]", r"\\\g<0>", piece) for piece in fixed)
    examples = [text for text in gap.examples if compiled_regex(dialect.translate(regex)).search(text)]
    opening = re.sub(r"\W+$", "", fixed[0])
    return _TEMPLATE.format(
        regex=_quoted(regex),
        examples="\n".join(f"      - {_quoted(text)}" for text in dict.fromkeys([*examples[:3]] or [message])),
        counterexample=_quoted(opening.rpartition(" ")[0] or "It works."),
    )


def _quoted(text: str) -> str:
    """In YAML's single quotes a backslash is itself."""
    return "'" + text.replace("'", "''") + "'"
