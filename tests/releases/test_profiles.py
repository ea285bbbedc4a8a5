import ast
import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from bot.paths import SCHEMAS, SIGNATURES
from bot.releases.compat import COMPAT, Pin, tables
from bot.releases.profiles import Package, Packages
from bot.releases.target import Target

VENDOR = "https://download.pytorch.org/whl"
SCHEMA = jsonschema.Draft202012Validator(json.loads((SCHEMAS / "package.schema.json").read_text()))
FILES = {path.stem: yaml.safe_load(path.read_text()) for path in sorted((SIGNATURES / "packages").glob("*.yaml"))}
PACKAGES = Packages(map(Package.from_mapping, FILES.values()))
FBGEMM, FLASH = PACKAGES.by_name("fbgemm-gpu"), PACKAGES.by_name("flash-attn")
OWN = {
    "format": 1,
    "name": "acme-ops",
    "known_bad": [{"versions": "1.2.1", "why": "It lacks a library.", "source": "Our changelog"}],
    "wheels": [
        {"version": "1.2.1", "torch": "2.6"},
        {"version": "1.2.0", "torch": "2.6", "python": "3.9-3.12"},
        {"version": "1.1.0", "torch": "2.5", "index": "https://wheels.example.org/{variant}"},
    ],
}


@pytest.mark.parametrize("name", FILES)
def test_a_built_in_profile_is_valid_and_sourced(name):
    SCHEMA.validate(FILES[name])
    assert FILES[name]["name"] == name
    assert FILES[name]["source"]
    ast.parse(FILES[name].get("check", ""))
    ast.parse(FILES[name].get("gpu_check", ""))
    for key in ("table", "cpu_table"):
        assert FILES[name].get("releases", {}).get(key, "torch") in tables.projects()


@pytest.mark.parametrize("key", ["distributions", "modules", "namespaces", "operators"])
def test_no_two_profiles_claim_one_name(key):
    claimed = [name for package in PACKAGES.profiles for name in getattr(package, key)]
    assert len(claimed) == len(set(claimed))


@pytest.mark.parametrize(
    "change",
    [
        {"modle": "acme"},
        {"wheels": [{"version": "1.0", "torch": 2.1}]},
        {"wheels": [{"builds": ["gpu"]}]},
        {"rebuild": {"requirement": "acme", "cases": [{"env": {"A": "1"}}]}},
        {"wheels": [{"torch": "2.1", "requirement": "{name.__class__}"}]},
        {"wheels": [{"torch": "2.1", "index": "http://wheels.example.org"}]},
        {"rebuild": {"options": ["-v"]}},
        {"check": 'print("quoted")'},
    ],
)
def test_the_schema_refuses(change):
    assert SCHEMA.is_valid(OWN)
    assert not SCHEMA.is_valid(OWN | change)


def test_look_ups():
    assert PACKAGES.by_name("FBGEMM_GPU_cpu") is FBGEMM
    assert PACKAGES.by_module("fbgemm_gpu_tbe_cache.so") is FBGEMM
    assert PACKAGES.by_module("fbgemm_gpu_experimental_gen_ai").name == "fbgemm-gpu-genai"
    assert PACKAGES.by_module("flash_attn_2_cuda.cpython-310-x86_64-linux-gnu.so") is FLASH
    assert PACKAGES.by_module("amp_C").name == "apex"
    assert PACKAGES.by_namespace("fbgemm") is PACKAGES.by_operator("fbgemm::jagged_2d_to_dense") is FBGEMM
    assert PACKAGES.by_name(None) is PACKAGES.by_module("numpy") is PACKAGES.by_namespace("c10") is None


def test_a_later_profile_replaces_the_whole_of_an_earlier_one():
    own = Package.from_mapping({"format": 1, "name": "flash_attn"})
    packages = Packages([FLASH, own])
    assert packages.by_name("flash-attn") is own
    assert packages.by_module("flash_attn_2_cuda") is None


@pytest.mark.parametrize(
    ("name", "torch", "facts", "pin"),
    [
        ("fbgemm-gpu", "2.13.0+cpu", {}, Pin(("fbgemm-gpu-cpu==1.8.0",))),
        ("fbgemm-gpu", "2.8.0", {"arch": "aarch64"}, Pin(("fbgemm-gpu-cpu==1.3.0",))),
        ("fbgemm-gpu", "2.1.0+cu121", {}, Pin(("fbgemm-gpu==0.5.0",))),
        ("fbgemm-gpu", "2.1.2", {"variant": "cu118"}, Pin(("fbgemm-gpu==0.5.0+cu118",), f"{VENDOR}/cu118")),
        ("fbgemm-gpu", "2.6.0+cu126", {}, Pin(("fbgemm-gpu==1.1.0+cu126",), f"{VENDOR}/cu126")),
        ("fbgemm-gpu", "2.1.0a0+32f93b1", {}, None),
        ("fbgemm-gpu", "2.5.1", {"cxx11": True}, None),
        ("fbgemm-gpu", "2.5.1", {"python": "3.13.1"}, None),
        ("fbgemm-gpu", "2.5.1", {"os": "macos"}, None),
        ("fbgemm-gpu", "2.9.0+cu130", {}, None),
        ("torchvision", "2.13.0+cpu", {}, Pin(("torchvision==0.28.0+cpu",), f"{VENDOR}/cpu")),
        ("torchvision", "2.9.1", {"os": "windows"}, Pin(("torchvision==0.24.1",))),
        ("xformers", "2.4.1+cu124", {}, Pin(("xformers==0.0.28.post1",))),
        ("xformers", "2.6.0+cu126", {"python": "3.13"}, None),  # The default wheel has the other ABI.
        ("vllm", "2.6.0+cu124", {}, Pin(("vllm==0.8.5.post1",))),
        ("vllm", "2.6.0+cpu", {}, None),
        ("torchtext", "2.3.1+cu118", {}, Pin(("torchtext==0.18.0",))),
        ("apex", "2.6.0", {}, None),
    ],
)
def test_pin(name, torch, facts, pin):
    assert PACKAGES.by_name(name).pin(torch, **facts) == pin


@pytest.mark.parametrize(
    ("torch", "python", "asset"),
    [
        ("2.6.0+cu124", "3.11.9", "v2.7.4.post1/flash_attn-2.7.4.post1+cu12torch2.6cxx11abiFALSE-cp311-cp311"),
        ("2.6.0+cu126", "3.10", "v2.8.3/flash_attn-2.8.3+cu12torch2.6cxx11abiTRUE-cp310-cp310"),
        ("2.0.1", "3.8", "v2.6.3/flash_attn-2.6.3+cu118torch2.0cxx11abiFALSE-cp38-cp38"),
    ],
)
def test_a_flash_attn_asset_is_named_by_cuda_torch_abi_and_python(torch, python, asset):
    assert FLASH.pin(torch, python=python).requirements[0].endswith(f"/{asset}-linux_x86_64.whl")


def test_no_asset_is_guessed():
    assert FLASH.pin("2.6.0") is None
    assert FLASH.pin("2.13.0", python="3.12") is None
    assert FLASH.pin("2.6.0+cu124", python="3.12", os="windows") is None


def test_a_find_links_pin_replaces_a_build_of_the_same_version_and_nothing_else():
    pin = PACKAGES.by_name("torch-scatter").pin("2.1.2+cu118")
    assert pin.find_links == "https://data.pyg.org/whl/torch-2.1.0+cu118.html"
    assert {"--only-binary", "--force-reinstall", "--no-deps"} <= set(pin.options)


def test_with_torch_takes_a_container_to_the_official_pair():
    assert FBGEMM.with_torch("2.1.0a0+32f93b1", "cu122") == Pin(("torch==2.1.0", "fbgemm-gpu==0.5.0", "numpy<2"))


def test_with_torch_keeps_to_one_index_where_it_can():
    assert FBGEMM.with_torch("2.8.0+cpu") == Pin(("torch==2.8.0+cpu", "fbgemm-gpu==1.3.0+cpu"), f"{VENDOR}/cpu")
    xformers = PACKAGES.by_name("xformers").with_torch("2.13.0")
    assert xformers == Pin(("torch==2.13.0+cu130", "xformers==0.0.35"), f"{VENDOR}/cu130")
    sparse = PACKAGES.by_name("torch-sparse").with_torch("2.4.1+cu118")
    assert (sparse.index, sparse.options[:2]) == (None, ("--extra-index-url", f"{VENDOR}/cu118"))


def test_with_torch_moves_to_a_patch_that_has_a_release():
    assert PACKAGES.by_name("vllm").with_torch("2.5.0").requirements == ("torch==2.5.1", "vllm==0.7.3")


def test_rebuild_for_takes_the_paired_tag_and_its_own_flag():
    old, new = FBGEMM.rebuild_for("2.1.0a0+32f93b1", "cpu"), FBGEMM.rebuild_for("2.13.0+cpu")
    assert (old.ref, old.command) == ("v0.5.0", "python setup.py install --cpu_only")
    assert (new.ref, new.command) == ("v1.8.0", "python setup.py install --build-variant=cpu")
    assert FBGEMM.rebuild_for("9.0.0") == FBGEMM.rebuild


def test_a_gpu_list_is_written_as_the_build_wants_it():
    assert FBGEMM.rebuild.architectures(["8.6", "sm_90"]) == "8.6;9.0"
    assert FLASH.rebuild.architectures("8.6;8.9;12.1") == "80;120"
    assert FLASH.rebuild.architectures(["7.5", "; rm"]) is None


def test_a_profile_carries_its_own_pairing_table():
    own = Package.from_mapping(OWN)
    assert own.module == "acme_ops"
    assert own.pin("2.6.0+cu124") == Pin(("acme-ops==1.2.0",))
    assert own.pin("2.6.0", python="3.13") is None
    assert own.pin("2.5.1+cu118").index == "https://wheels.example.org/cu118"
    assert own.pin("2.5.1", "cu118 --pre") is None
    assert (own.release_for("2.6.0"), own.torch_for("1.1.0")) == ("1.2.0", "2.5")
    assert (own.pairs("1.1.0", "2.6.0"), own.pairs("1.2.0", "2.6.0"), own.pairs("0.9", "2.6")) == (False, True, None)
    assert (own.known_bad("1.2.1+cu124"), own.known_bad("1.2.0")) == ("It lacks a library.", None)


def test_a_version_built_for_several_torches_says_nothing_of_pairing():
    assert [FLASH.pairs(version, "2.13.0") for version in ("2.8.3", "2.8.1", "2.7.3")] == [None] * 3


@pytest.mark.parametrize(
    "name", [name for name, data in FILES.items() if data["uses_torch"] and {"releases", "wheels"} & data.keys()]
)
def test_every_pin_names_a_published_release_that_pairs(name):
    package, pins = PACKAGES.by_name(name), 0
    for torch in tables.releases("torch"):
        for variant in COMPAT.variants(torch):
            pin = package.pin(torch, variant, python="3.10")
            pins += bool(pin)
            for requirement in pin.requirements if pin else ():
                if named := re.fullmatch(r"([\w-]+)==([^+]+)(?:\+(.+))?", requirement):
                    assert named[2] in tables.releases(named[1]), requirement
                    assert COMPAT.pairs(named[1], named[2], torch), (requirement, torch)
                    assert named[3] in (None, variant)
    assert pins


def test_a_name_that_is_not_the_projects_is_never_given_to_pip():
    for package in PACKAGES.profiles:
        if not package.on_default_index:
            assert package.rebuild.requirement != package.name
            pin = package.pin("2.6.0")
            assert pin is None or pin.find_links


def test_the_manuals_examples_are_working_profiles():
    manual = (Path(__file__).parents[2] / "docs" / "packages.md").read_text()
    extension, engine = map(yaml.safe_load, re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL))
    SCHEMA.validate(extension)
    SCHEMA.validate(engine)
    assert Package.from_mapping(extension).pin("2.6.0") == Pin(("acme-ops==1.2.0",))
    engine = Package.from_mapping(engine)
    assert engine.wheel_for(Target(cuda="12.4")) == Pin(("acme-engine-cuda12",))
    assert engine.recipe(Target(os="macos")).env == {"CMAKE_ARGS": "-DACME_TESTS=off -DACME_METAL=on"}
