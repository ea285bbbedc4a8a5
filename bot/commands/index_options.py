"""`--offline` and `--index-url`, for every command that works out fixes."""

import argparse
import os
from typing import TYPE_CHECKING

from bot.errors import UserError

if TYPE_CHECKING:
    from bot.releases.sessions import IndexAccess


def add_index_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--offline", action="store_true", help="never consult the package index")
    parser.add_argument(
        "--index-url", metavar="URL", help="the package index to consult (default: PIP_INDEX_URL, else PyPI)"
    )


def index_access(args: argparse.Namespace) -> "IndexAccess | None":
    """None where the index is not to be consulted."""
    if args.offline and args.index_url is None:
        return None
    from bot.releases.sessions import IndexAccess, is_index_url

    if args.index_url is not None and not is_index_url(args.index_url.strip()):
        raise UserError("--index-url is not a web address", "give the https:// address that pip's --index-url takes")
    url = (args.index_url or os.environ.get("PIP_INDEX_URL", "")).strip() or None
    # pip also takes a folder. Whoever set one does not want the default index asked in its place.
    return None if args.offline or (url and not is_index_url(url)) else IndexAccess(url=url)
