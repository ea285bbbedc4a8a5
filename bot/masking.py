"""Take secrets out of a report's text."""

from bot.compiled import compiled_regex

_SECRET = (
    r"(?-i:\b(?:gh[pousr]_|github_pat_|glpat-|hf_|pypi-|npm_|sk-|xox[abprs]-|AIza)(?=[\w-]*[A-Z\d])[\w-]{16,}"
    r"|\b(?:AKIA|ASIA)[A-Z0-9]{16}\b|\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)"
    r"|(?<=://)(?:[^\s/]{1,500}|[^\s/:]{1,100}:(?!\d+/)[^\s@]{1,200})(?=@)"
    r"|(?<=(?:token|password|passwd|secret|api[_-]?key|access[_-]?key|signature|credential|\bsig)"
    r"['\"]?(?: ?= ?|: )['\"]?)[^\s&'\"]{4,}"
    r"|(?<=--(?:token|password|api-key) |\bBearer |Authorization: (?:Basic|token) |/t/)[\w.~+=-]{8,}"
)


def masked(text: str) -> str:
    return compiled_regex(_SECRET).sub("***", text)
