"""Find the secrets in a stranger's text. signatures/facts/secrets.yaml says what is one, and what is harmless."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import regex

from bot.compiled import compiled_regex
from bot.tables import table

MASK = "***"
_NEAR_A_CUT, _LONGEST_TOKEN = 120, 4000
_TOKEN = re.compile(r"[\w+/=%.~-]+")
_NAMING = re.compile(
    r"(?<![\w.-])(?P<name>(?P<takes_a_word>-|(?i:password\b))?[\w.-]*+(?<=[\w.-]))(?:"
    r"(?:\\?['\"]\]?)?[ \t]*+(?P<assigned>:?=>?)(?!=)[ \t]*+"
    r"|(?P<quoted>\\?['\"])?(?P<colon>:)(?(quoted)[ \t]*+|[ \t]++)"
    r"|(?:['\"],)?[ \t]++(?:is:?[ \t]++|(?(takes_a_word)|(?!))))"
)
_GLUED_PASSWORD = r"(?-i:-p)(?<!\S-p)(?!ass)([^\s=]{3,}+)(?!\S)"
_VALUE = r"(?P<quote>\\?['\"])(?P<value>(?:(?!(?P=quote))(?:\\.|[^\n]))*+)|(?P<value>(?:\\ |\S)++)"
_CLOSING = "'\"`,;.:)]}"
_RUN = r"(?<![\w+/-])[\w+/-]{16,}+"
_SYMBOL = re.compile(r"(?:^|[\W_])_?Z[NTSL\d]")
_CHANGE = re.compile(r"[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])")
_HEX = re.compile(r"[0-9a-f]{32,}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)


class Secret(NamedTuple):
    """One that is not `certain` is merely not known to be harmless. `name` is what it is the value of."""

    start: int
    end: int
    certain: bool = True
    name: str = ""


def masked(text: str) -> str:
    return without(text, secrets_in(text))


def secrets_in(text: str) -> list[Secret]:
    forms = _forms("secret_forms") + (_forms("secret_forms_before_an_at") if "@" in text else [])
    known = (Secret(*found.span()) for form in forms for found in form.finditer(text))
    return [*known, *_values(text), *_random_words(text)]


def secrets_at(text: str, cut: int) -> Iterator[Secret]:
    """Those that a cut here would divide, or take from their names. Only its surroundings are searched."""
    start, end = max(cut - _NEAR_A_CUT, 0), cut + _NEAR_A_CUT
    for secret in secrets_in(text[start:end]):
        first, last = secret.start + start, secret.end + start
        if first < cut + 4 and last > cut:
            # It may go on beyond what was searched.
            before = _TOKEN.match(text[max(first - _LONGEST_TOKEN, 0) : first][::-1]) if first == start else None
            after = _TOKEN.match(text, last, last + _LONGEST_TOKEN) if last == end else None
            yield secret._replace(start=first - (before.end() if before else 0), end=after.end() if after else last)


def without(text: str, secrets: Iterable[Secret], start: int = 0, end: int | None = None) -> str:
    """`text[start:end]`, masked. The secrets come from the whole text, since a part of one may not look like one."""
    end = len(text) if end is None else end
    parts: list[str] = []
    for secret in sorted(secret for secret in secrets if secret.start < end and secret.end > start):
        if secret.start > start or not parts:
            parts += [text[start : secret.start], MASK]
        start = max(start, secret.end)
    return "".join([*parts, text[start:end]])


def unusable(text: str, secrets: Iterable[Secret], known_names: Collection[str] = ()) -> list[Secret]:
    """Those that a signature must not see. It may use a doubtful value that is ordinary text or that it names."""
    return [
        secret
        for secret in secrets
        if secret.certain
        or not (
            secret.name.lstrip("-").lower() in known_names
            or all(map(is_ordinary, text[secret.start : secret.end].split()))
        )
    ]


def is_ordinary(word: str) -> bool:
    """Whether it is a word, a number, a version, a path or a symbol. A password or a key seldom is."""
    return len(word) < 1000 and _listed("ordinary_words", "(?-i:{})").fullmatch(word) is not None


@cache
def _forms(key: str) -> list[regex.Pattern[str]]:
    """Apart, each can skip to its own first characters."""
    return list(map(compiled_regex, table("secrets")[key]))


@cache
def _listed(key: str, form: str = "{}") -> regex.Pattern[str]:
    return compiled_regex(form.format("|".join(f"(?:{entry})" for entry in table("secrets")[key])))


@lru_cache(1000)
def _has_secret_word(text: str, at_the_end: bool) -> bool:
    return _listed("secret_words", "(?:{})s?$" if at_the_end else "(?:{})s?(?-i:(?![a-z]))").search(text) is not None


def _is_harmless_option(name: str) -> bool:
    return _listed("harmless_options", "(?-i:{})").fullmatch(name) is not None


def _values(text: str) -> Iterator[Secret]:
    for glued in compiled_regex(_GLUED_PASSWORD).finditer(text):
        if not _is_harmless_option(glued[0].rstrip(_CLOSING)):
            yield Secret(*glued.span(1), certain=False, name="-p")
    reached = 0
    while named := _NAMING.search(text, reached):
        reached = named.end()
        if secret := _value(text, named):
            yield secret
            reached = secret.end


def _value(text: str, named: re.Match[str]) -> Secret | None:
    name = named["name"][-100:]
    is_option = name[0] == "-" and name.lstrip("-")[:1].isalpha() and name[-1] != "." and not named["colon"]
    is_assigned = bool(named["assigned"] or named["quoted"])
    is_spoken = not (is_option or is_assigned or named["colon"])
    certain = _has_secret_word(name, at_the_end=not (is_option or named["assigned"])) and not name.startswith("--no-")
    if not certain and (not (is_option or is_assigned) or _is_harmless_name(name, is_assigned)):
        return None
    value = compiled_regex(_VALUE).match(text, named.end())
    if not value or not (word := value["value"].rstrip(_CLOSING)) or word == "…":
        return None
    if (is_spoken and word.isalpha() and word.islower()) or (is_option and not is_assigned and word[:2] == "--"):
        return None  # "the token is invalid"; the next option
    if not certain and (_listed("harmless_values").fullmatch(word) or (not is_assigned and word[0] == "-")):
        return None
    if not certain and named["quoted"] and not (value["quote"] and " " not in word and not is_ordinary(word)):
        return None  # error messages quote names in the same way as JSON
    start, end = value.span("value")
    if not value["quote"]:
        # A header's or a YAML key's value may be several words.
        rest = certain and named["colon"] and not named["quoted"]
        end = (text.find("\n", end) + 1 or len(text) + 1) - 1 if rest else start + len(word)
    return Secret(start, end, certain, name)


@lru_cache(1000)
def _is_harmless_name(name: str, is_assigned: bool) -> bool:
    bare = name.removeprefix("-D").lstrip("-")
    return bool(_listed("harmless_names").fullmatch(bare)) or (not is_assigned and _is_harmless_option(name))


def _random_words(text: str) -> Iterator[Secret]:
    """Keys that nothing names. Words and paths change between letters and digits far less often."""
    for run in compiled_regex(_RUN).finditer(text):
        if _SYMBOL.search(run[0]):
            continue
        if _HEX.fullmatch(run[0]) or (run[0][0] != "/" and len(run[0]) >= 20 and _looks_random(run[0])):
            yield Secret(*run.span(), certain=False)
        elif "/" in run[0] and "://" in text[max(run.start() - 200, 0) : run.start() + 2].rpartition(" ")[2]:
            for part in re.finditer(r"[\w-]{16,}", run[0]):
                if _HEX.fullmatch(part[0]) or _looks_random(part[0]):
                    yield Secret(run.start() + part.start(), run.start() + part.end(), certain=False)


def _looks_random(word: str) -> bool:
    sample = word[:200]
    return not sample.islower() and not sample.isupper() and len(_CHANGE.findall(sample)) >= 0.3 * len(sample)
