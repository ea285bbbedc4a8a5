"""A condition as the clauses that `and` joins. Jinja computes every name of an expression before it tests any."""

import re
from functools import cache

_TOKEN = re.compile(r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|[(\[{]|[)\]}]|(?<![\w.])(?:and|or|if)\b""")


@cache
def clauses(condition: str | None) -> tuple[str, ...]:
    """Testing these in turn gives the condition's answer, and spares the facts that only later ones need."""
    if condition is None:
        return ()
    depth, start, parts = 0, 0, []
    for token in _TOKEN.finditer(condition):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if depth == 0 and token[0] in ("or", "if"):
            return (condition,)  # these bind less tightly than `and`
        if depth == 0 and token[0] == "and":
            parts.append(condition[start : token.start()].strip())
            start = token.end()
    return (*parts, condition[start:].strip())
