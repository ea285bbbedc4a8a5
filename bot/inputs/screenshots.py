"""An image that is named on the command line, or piped in."""

from typing import IO

from bot.document import Document
from bot.errors import UserError
from bot.images import engine

_MOST_BYTES = 50_000_000
_INSTALL = (
    'install the extra `images` (430 MB): `python -m pip install ".[images]"` in a checkout of install-triage;'
    " or give the log as text"
)


def read_screenshot(name: str, stream: IO[bytes]) -> Document:
    if not engine.is_installed():
        raise UserError(f"{name} is an image, and the reader of images is not installed", _INSTALL)
    data = stream.read(_MOST_BYTES + 1)
    try:
        if len(data) > _MOST_BYTES:
            raise engine.UnreadPictureError(f"it is larger than {_MOST_BYTES // 1_000_000} MB")
        return engine.read_picture(name, data)
    except engine.UnreadPictureError as error:
        message = f"{name} is an image that cannot be read: {error}"
        raise UserError(message, "give the log as text, or a new screenshot of the error alone") from None
