"""The builder and `tools.package_index`, against a package index on loopback."""

import json
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from bot.releases.index import ranges
from bot.symbols.table import Table
from tests.binaries.building import compile_library, pack_wheel, source
from tools import package_index
from tools.symbol_index.__main__ import main

NEW_ERROR = "_ZN3c105ErrorC1ENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE"


@pytest.fixture
def files(monkeypatch):
    """File name to content, served as the project torch."""
    pytest.importorskip("pip")
    served = {}

    class IndexHandler(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path == "/simple/torch/":
                body = json.dumps({"files": [{"filename": n, "url": f"/{n}", "hashes": {}} for n in served]}).encode()
                self.send_response(200)
            else:
                whole = served[self.path[1:]]
                first, last = map(int, self.headers["Range"].removeprefix("bytes=").split("-"))
                body = whole[first : last + 1]
                self.send_response(206)
                self.send_header("Content-Range", f"bytes {first}-{last}/{len(whole)}")
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), IndexHandler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{server.server_port}/simple")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(ranges, "FIRST_RANGE", 200)
        package_index._connect.cache_clear()
        yield served
        server.shutdown()
    package_index._connect.cache_clear()


@pytest.fixture
def run(monkeypatch):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["symbol_index", *map(str, arguments)])
        return main()

    return run


def wheel_name(version):
    return f"torch-{version}-cp311-cp311-manylinux_2_28_x86_64.whl"


def torch_wheel(folder, **libraries):
    members = {
        f"torch/lib/{name}.so": compile_library(folder / "built.so", source(names)).read_bytes()
        for name, names in libraries.items()
    }
    return pack_wheel(folder / "built.whl", members).read_bytes()


def test_adding_a_release_gives_the_same_bytes_as_starting_again(files, run, tmp_path):
    added, whole = tmp_path / "added", tmp_path / "whole"
    files[wheel_name("2.9.0")] = torch_wheel(tmp_path, libc10=["kept", "_ZN12_GLOBAL__N_11fEv"], libother=["other"])
    assert run("update", "--from-scratch", "--table", added) == 0
    files[wheel_name("2.10.0")] = torch_wheel(tmp_path, libc10=["kept", NEW_ERROR], libtorch_cuda_cu=["on_gpu"])
    assert run("update", "--from-scratch", "--table", whole) == 0
    files[wheel_name("2.9.0")] = b"an indexed release is not read again"
    assert run("update", "--table", added) == 0

    assert added.read_bytes() == whole.read_bytes()
    table = Table(added)
    assert {minor: about["abi"] for minor, about in table.about.items()} == {"2.9": "old", "2.10": "cxx11"}
    assert [table.get(name) for name in ("kept", "on_gpu", "other", "_ZN12_GLOBAL__N_11fEv")] == [
        "3 3",
        "2 0",
        None,
        None,
    ]


def test_missing_names_only_final_linux_releases(files, run, capsys):
    names = [wheel_name(version) for version in ("1.4.0", "2.6.0", "9.0.0", "9.0.1", "9.1.0rc1")]
    files.update(dict.fromkeys([*names, "torch-9.2.0-cp311-cp311-win_amd64.whl", "torch-0.1.egg"], b""))
    assert run("missing") == 0
    assert capsys.readouterr().out == "9.0\n"
