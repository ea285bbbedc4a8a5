"""Generated logs for the benchmark: a verbose CUDA extension build, and input at its worst."""

import random
import string
import zipfile
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from itertools import chain, islice, product, repeat
from pathlib import Path

import yaml

CAUSE = "build-out-of-memory"
ERROR = "  c++: fatal error: Killed signal terminated program cc1plus\n  compilation terminated.\n"
MISSING = "ImportError: libGL.so.1: cannot open shared object file: No such file or directory"
_SITE = "/home/dev/miniconda3/envs/ml/lib/python3.11/site-packages"
_WORDS = ("embedding", "sparse", "jagged", "quantize", "permute", "split", "cache", "index", "forward", "backward")


def _build_lines(seed: int) -> Iterator[str]:
    """Progress, compiler commands, warnings with their context, ptxas statistics, probes and copied files."""
    chance = random.Random(seed)
    for step in range(1, 1 << 62):
        name = "_".join(chance.choices(_WORDS, k=3))
        line = chance.randrange(1, 3000)
        yield f"  [{step}/900000] Building CUDA object CMakeFiles/ops.dir/src/{name}.cu.o\n"
        if step % 4 == 0:
            yield (
                f"  /usr/local/cuda/bin/nvcc -I{_SITE}/torch/include -I{_SITE}/torch/include/torch/csrc/api/include "
                f"-I/usr/local/cuda/include -c src/{name}.cu -o build/{name}.o -D__CUDA_NO_HALF_OPERATORS__ -O3 "
                "--expt-relaxed-constexpr --compiler-options '-fPIC' -gencode arch=compute_80,code=sm_80 "
                "-DTORCH_API_INCLUDE_EXTENSION_H -D_GLIBCXX_USE_CXX11_ABI=1 -std=c++17\n"
            )
        if step % 3 == 0:
            yield f"  In file included from {_SITE}/torch/include/ATen/core/TensorBody.h:{line},\n"
            yield f"  src/{name}.cpp:{line}:17: warning: unused variable 'error_count' [-Wunused-variable]\n"
            yield f"   {line:4} |   const auto error_count = input.size({step % 4});\n"
            yield "        |              ^~~~~~~~~~~\n"
        if step % 2 == 0:
            yield f"  ptxas info    : Compiling entry function '_Z{len(name)}{name}PKfPfi' for 'sm_80'\n"
            yield "      0 bytes stack frame, 0 bytes spill stores, 0 bytes spill loads\n"
            yield f"  ptxas info    : Used {line % 200} registers, 384 bytes cmem[0]\n"
        if step % 5 == 0:
            yield f"  copying ops/{name}.py -> build/lib.linux-x86_64-cpython-311/ops\n"
        if step % 50 == 0:
            yield f"  -- Looking for {name}.h - not found\n"
            yield f"  -- Performing Test HAVE_{name.upper()} - Failed\n"


def write_build_log(path: Path, size: int, progress: str = "Building") -> None:
    """About `size` bytes, with ERROR in the middle."""
    with path.open("w", encoding="utf-8") as log:
        log.write("$ pip install -v --no-build-isolation .\n  Building wheel for ops (pyproject.toml): started\n")
        for half, ending in enumerate((ERROR, "  ERROR: Failed building wheel for ops\n")):
            written = 0
            for line in _build_lines(half):
                written += log.write(line.replace("Building", progress))
                if written >= size // 2:
                    break
            log.write(ending)


def extremes() -> dict[str, tuple[Iterable[str], str]]:
    """By name: the text in chunks, and the cause that it must get."""
    missing = MISSING
    filler = "compiling src/ops/sparse_index.cu for sm_80 ... done " * 1000
    half = 25_000_000 // len(filler)
    symbols = (
        f"ImportError: /env/site-packages/ops/_C.so: undefined symbol: _ZN3c104cuda9Get{number:06}Ei\n"
        for number in range(20_000)
    )
    nested = ("> " * depth + "- " * depth + "<details>" * depth + "[" * depth + "\n" for depth in range(2000))
    names = ("".join(letters) for letters in product(string.ascii_lowercase, repeat=5))
    probes = (f"-- Could NOT find {name} (missing: {name}_LIBRARY {name}_INCLUDE_DIR)\n" for name in names)
    return {
        "A million different near misses": (chain(islice(probes, 1_000_000), [missing]), "system-library-missing"),
        "One 50 MB line": (chain(repeat(filler, half), [missing, " "], repeat(filler, half)), "system-library-missing"),
        "A million repeats of a matching line": (repeat(missing + "\n", 1_000_000), "system-library-missing"),
        "20,000 distinct symbols": (symbols, "torch-version-mismatch"),
        "Markdown nested 2,000 deep": (chain(nested, [missing]), "system-library-missing"),
    }


def floods(size: int, examples: Sequence[str]) -> dict[str, tuple[Iterable[str], str | None]]:
    """By name: about `size` characters that keep the patterns busy, and the cause that they must not hide."""
    chance = random.Random(0)

    def word() -> str:
        return "".join(chance.choices(string.ascii_lowercase, k=8))

    def flood(make: Callable[[], str]) -> Iterator[str]:
        for ending in (f"\n{MISSING}\n", "\n"):
            written = 0
            while written < size // 2:
                written += len(chunk := "".join(make() for _ in range(100)))
                yield chunk
            yield ending

    def example() -> str:
        return f"{word()} {chance.choice(examples)}\n"

    hidden = "system-library-missing"
    return {
        "`undefined symbol: ` repeated on one line": (flood(lambda: "undefined symbol: "), hidden),
        "The same with a bare CR between repeats": (flood(lambda: "undefined symbol: \r"), hidden),
        "The same with a different name each time": (flood(lambda: f"undefined symbol: {word()} "), hidden),
        "Secrets and matches on one line": (flood(lambda: f"A={word()} -k x Illegal instruction "), hidden),
        "Every signature's examples on one line": (flood(lambda: example().replace("\n", " ")), None),
        "Every signature's examples, no two lines alike": (flood(example), None),
    }


def examples(signatures: Path) -> list[str]:
    files = (yaml.safe_load(file.read_bytes()) for file in sorted(signatures.glob("*/*.yaml")))
    patterns = (pattern for file in files if "diagnosis" in file for pattern in file.get("patterns", ()))
    return [example for pattern in patterns for example in pattern["examples"] if isinstance(example, str)]


def write_zip(path: Path, logs: int, size: int, failing: Container[int]) -> None:
    lines = _build_lines(0)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for number in range(logs):
            half = "".join(islice(lines, size // 200))
            archive.writestr(f"{number}.log", half + f"{MISSING}\n$ make\n" * (number in failing) + half)
