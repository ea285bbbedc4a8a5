"""A repository's downloaded lists, in SQLite. A page and the cursor after it are stored together or not at all."""

import json
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

from bot.errors import UserError
from bot.paths import cache_folder

FORMAT = 2  # part of the file's name, so that two releases never misread each other's download
_TABLES = """
    CREATE TABLE IF NOT EXISTS lists (name TEXT PRIMARY KEY, started TEXT, reached TEXT, cursor TEXT);
    CREATE TABLE IF NOT EXISTS items (list TEXT, id INTEGER, item TEXT, PRIMARY KEY (list, id));
"""


@dataclass(frozen=True)
class Progress:
    """Lists are read newest first, and `reached` is the oldest day seen. `cursor` is None after the last page."""

    started: str
    reached: str
    cursor: Mapping[str, object] | None


class Store:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        database.executescript(_TABLES)

    def progress(self, name: str) -> Progress | None:
        row = self._database.execute("SELECT started, reached, cursor FROM lists WHERE name = ?", (name,)).fetchone()
        return Progress(row[0], row[1], json.loads(row[2])) if row else None

    def add_page(self, name: str, items: Mapping[int, object], progress: Progress) -> None:
        rows = [(name, key, json.dumps(item)) for key, item in items.items()]
        state = (name, progress.started, progress.reached, json.dumps(progress.cursor))
        with self._database:
            self._database.executemany("REPLACE INTO items VALUES (?, ?, ?)", rows)
            self._database.execute("REPLACE INTO lists VALUES (?, ?, ?, ?)", state)

    def put(self, name: str, key: int, item: object) -> None:
        with self._database:
            self._database.execute("REPLACE INTO items VALUES (?, ?, ?)", (name, key, json.dumps(item)))

    def get(self, name: str, key: int) -> Any:
        row = self._database.execute("SELECT item FROM items WHERE list = ? AND id = ?", (name, key)).fetchone()
        return json.loads(row[0]) if row else None

    def items(self, name: str) -> Iterator[Any]:
        """Newest first."""
        rows = self._database.execute("SELECT item FROM items WHERE list = ? ORDER BY id DESC", (name,))
        return (json.loads(item) for (item,) in rows)


def store_path(api_url: str, repository: str) -> Path:
    key = sha256(f"{api_url} {repository.casefold()}".encode()).hexdigest()[:16]
    return cache_folder() / "backtest" / f"{repository.casefold().replace('/', '+')}-{key}.v{FORMAT}.sqlite"


@contextmanager
def open_store(path: Path, *, empty: bool = False) -> Iterator[Store]:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # the repository may be private
        if empty:
            path.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(
            f"cannot keep the download in {path.parent}: {error.strerror}",
            "make that folder writable, or point XDG_CACHE_HOME at one that is",
        ) from None
    try:
        with closing(sqlite3.connect(path)) as database:
            yield Store(database)
    except sqlite3.Error as error:
        raise UserError(f"cannot use the download in {path}: {error}", "run again with --refresh") from None
