"""The tables agree with each other, and no input makes a look-up raise."""

import inspect
import itertools
import random

import pytest

from bot.releases.compat import COMPAT, pairing, tables, torch_builds
from bot.releases.compat.versions import cuda_of, dotted, in_span, numbers
from bot.tables import text_table

TORCH = tables.releases("torch")
MACHINES = [platform.split("-") for platform in next(iter(TORCH.values())).wheels]
ODD = [
    None,
    "",
    " ",
    "latest",
    "2",
    "2.",
    "2.1",
    "2.1.0+cu121",
    "2.1.0+",
    "12",
    "8.6",
    "cu12",
    "cu121",
    "rocm",
    "linux",
]
ODD += [
    "windows",
    "aarch64",
    "torchvision",
    "triton",
    "٣.١٠",
    "9" * 5000,
    "1" + ".1" * 50,
    "{0}",
    "\x00",
    2.1,
    90,
    True,
]


@pytest.mark.parametrize("name", ["cuda", "glibc", "gpus", "pairings", "torch-builds"])
def test_every_table_has_a_source(name):
    data = text_table(name)
    parts = [data] if "source" in data else [data[key] for key in data if key != "format"]
    sections = [section for part in parts for section in (part if isinstance(part, list) else [part])]
    assert all(section["source"] for section in sections)


@pytest.mark.parametrize("project", sorted(tables.projects()))
def test_releases_are_in_order_and_paired_with_a_published_torch(project):
    versions = list(tables.releases(project))
    assert versions == sorted(versions, key=numbers)
    spans = [span for version in versions if (span := pairing.torch_span(project, version))]
    assert spans or project == "torch"
    for span in spans:
        assert any(in_span(span, numbers(torch)) for torch in TORCH), span


def test_the_default_build_is_among_the_vendors():
    for release in TORCH:
        published = torch_builds.vendor_variants(release, "linux-x86_64")
        assert not published or numbers(release) < (1, 9) or COMPAT.default_variant(release) in published, release


def test_a_build_holds_only_kernels_that_its_toolkit_can_compile():
    for release, arch in itertools.product(TORCH, ("x86_64", "aarch64")):
        for variant in filter(cuda_of, COMPAT.variants(release, "linux", arch)):
            cuda = dotted(cuda_of(variant))
            assert COMPAT.min_driver(cuda), variant
            assert set(COMPAT.torch_architectures(release, variant, arch)) <= set(COMPAT.architectures(cuda))


def test_every_published_build_can_be_pinned_and_names_only_published_releases():
    for release, (os, arch) in itertools.product(TORCH, MACHINES):
        for variant in COMPAT.variants(release, os, arch):
            assert COMPAT.torch_pin(release, variant, os, arch), (release, variant, os, arch)
            pin = COMPAT.torch_pin(release, variant, os, arch, companions=["torchvision", "torchaudio"])
            for requirement in pin.requirements if pin else ():
                name, version = requirement.split("==")
                assert version.removesuffix(f"+{variant}") in tables.releases(name)
                assert name == "torch" or COMPAT.pairs(name, version, release)


@pytest.mark.parametrize("name", [name for name in dir(COMPAT) if name[0] != "_" and callable(getattr(COMPAT, name))])
def test_odd_input_never_raises(name):
    function, choose = getattr(COMPAT, name), random.Random(name).choice
    for _ in range(150):
        parameters = inspect.signature(function).parameters
        arguments = {key: choose(ODD) for key in parameters}
        if "companions" in arguments:
            arguments["companions"] = [choose(ODD)]
        function(**arguments)
