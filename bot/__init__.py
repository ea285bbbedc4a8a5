"""Name the root cause of an install failure."""

from bot.result import Diagnosis, Evidence, Result

__version__ = "0.1.0"
__all__ = ["Diagnosis", "Evidence", "Result", "classify"]


def classify(body: str | None, title: str = "") -> Result:
    """Diagnose one issue or log with the built-in signatures and the default settings."""
    from bot.pipeline import default_classifier  # deferred, so that a command imports only what it uses

    return default_classifier().classify_issue(title, body)
