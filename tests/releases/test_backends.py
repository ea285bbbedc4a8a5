"""Wheels and recipes by back end and system."""

import itertools
import re

import pytest
from packaging.requirements import Requirement

from bot.diagnoses.knowledge import Database
from bot.releases.compat import Pin
from bot.releases.profiles import Package
from bot.releases.target import Target

PACKAGES = Database().packages
MAC, AMD = Target(os="macos"), Target(os="linux", backend="rocm")


def own(**fields):
    return Package.from_mapping({"format": 1, "name": "acme", **fields})


@pytest.mark.parametrize(
    ("fields", "uses_torch"),
    [
        ({"rebuild": {"requirement": "acme", "env": {"CMAKE_ARGS": "-DGGML_CUDA=on"}}}, False),
        ({"wheels": [{"builds": ["metal"]}]}, False),
        ({"wheels": [{"torch": "2.6", "version": "1.0"}]}, True),
        ({"check": "import torch, acme"}, True),
        ({"operators": ["acme"]}, True),
        ({"rebuild": {"requirement": "acme", "architectures_variable": "TORCH_CUDA_ARCH_LIST"}}, True),
        ({"rebuild": {"requirement": "acme", "architectures_flag": "-DTORCH_CUDA_ARCH_LIST"}}, True),
        ({"operators": ["acme"], "uses_torch": False}, False),
    ],
)
def test_uses_torch(fields, uses_torch):
    assert own(**fields).uses_torch is uses_torch


@pytest.mark.parametrize(
    ("name", "target", "requirement"),
    [
        ("cupy", Target(cuda="12"), "cupy-cuda12x"),
        ("cupy", Target(torch="2.1.0+cu118"), "cupy-cuda11x"),
        ("cupy", Target(variant="rocm7.0"), "cupy-rocm-7-0"),
        ("jax", Target(backend="cuda"), "jax[cuda12]>=0.4.30"),
        ("jax", Target(cuda="13.0", python="3.12"), "jax[cuda13]>=0.7.2"),
        ("jax", Target(cuda="13.0", python="3.10"), "jax[cuda12]>=0.4.30"),
        ("jax", MAC, "jax"),
        ("onnxruntime", Target(cuda="12.6", os="windows"), "onnxruntime-gpu>=1.19,<1.27"),
        ("onnxruntime", MAC, "onnxruntime"),
        ("tensorflow", Target(backend="cuda"), "tensorflow[and-cuda]>=2.15.1"),
        ("triton", Target(os="windows", torch="2.7.1+cu128"), "triton-windows>=3.3,<3.4"),
        ("fbgemm-gpu", Target(torch="2.8.0", backend="cpu"), "fbgemm-gpu-cpu==1.3.0"),
    ],
)
def test_wheel_for(name, target, requirement):
    package = PACKAGES.by_name(name)
    assert package.wheel_for(target) == Pin((requirement,))
    assert package.wheel_needs(target) is None


@pytest.mark.parametrize(
    ("target", "page"),
    [(MAC, "metal"), (Target(backend="cpu"), "cpu"), (Target(cuda="12.4"), "cu124"), (Target(cuda="12.8"), "cu125")],
)
def test_a_wheel_beside_the_default_index_is_not_lost_to_a_newer_source_archive(target, page):
    index = f"https://abetlen.github.io/llama-cpp-python/whl/{page}"
    pin = PACKAGES.by_name("llama-cpp-python").wheel_for(target)
    assert pin == Pin(("llama-cpp-python",), options=("--extra-index-url", index, "--only-binary", "llama-cpp-python"))


@pytest.mark.parametrize(
    ("name", "target", "fact"),
    [
        ("cupy", Target(), "backend"),
        ("onnxruntime", Target(torch="2.6.0+cpu"), "backend"),
        ("cupy", Target(backend="cuda"), "cuda"),
        ("llama-cpp-python", Target(cuda="12"), "cuda"),
        ("jax", Target(cuda="13"), "python"),
        ("flash-attn", Target(torch="2.6.0"), "python"),
        ("flash-attn", Target(python="3.11"), "torch"),
        ("torchvision", Target(torch="2.6.0", backend="rocm"), "torch"),
        ("cupy", AMD, None),
        ("cupy", MAC, None),
        ("jax", Target(os="windows", cuda="12.4"), None),
        ("jax", Target(cuda="11.8"), None),
        ("llama-cpp-python", Target(os="windows", cuda="12.1"), None),
        ("onnxruntime", Target(cuda="11.8", python="3.13"), None),
        ("triton", Target(os="linux"), None),
    ],
)
def test_no_wheel_is_guessed(name, target, fact):
    package = PACKAGES.by_name(name)
    assert (package.wheel_for(target), package.wheel_needs(target)) == (None, fact)


OLD_STYLE = {
    "requirement": "acme",
    "env": {"CMAKE_ARGS": "-DGGML_CUDA=on -DGGML_HIP=on -DGGML_METAL=off", "FORCE_CUDA": "1", "NO_CUDA_GRAPHS": "1"},
    "options": ["-C", "cmake.args=-DCUDA=ON", "-v"],
    "needs": ["ninja", "nvidia-cudnn-cu12"],
    "architectures_variable": "CUDAARCHS",
}


@pytest.mark.parametrize(("target", "flags"), [(MAC, "-DGGML_METAL=off"), (AMD, "-DGGML_HIP=on -DGGML_METAL=off")])
def test_another_back_ends_switches_are_dropped(target, flags):
    recipe = own(rebuild=OLD_STYLE).recipe(target)
    assert recipe.env == {"CMAKE_ARGS": flags, "NO_CUDA_GRAPHS": "1"}
    assert (recipe.options, recipe.needs, recipe.architectures_variable) == (("-v",), ("ninja",), None)


def test_nothing_is_dropped_while_the_back_end_is_unknown():
    package = own(rebuild=OLD_STYLE)
    assert package.recipe(Target(os="linux")) == package.rebuild


def test_a_command_loses_a_foreign_flag_and_is_refused_for_a_foreign_script():
    def on_a_mac(command):
        return own(rebuild={"repository": "https://example.org/acme", "command": command}).recipe(MAC)

    assert on_a_mac("USE_CUDA=1 python setup.py install --cuda_ext").command == "python setup.py install"
    assert on_a_mac("sh build_cuda.sh") is None


@pytest.mark.parametrize("package", PACKAGES.profiles, ids=lambda package: package.name)
def test_a_built_in_profile_keeps_to_the_machines_back_end(package):
    foreign = {MAC: r"cuda|_hip|rocm|nvidia-", AMD: r"(?<!keep_)cuda|metal|nvidia-"}
    for (machine, words), torch in itertools.product(foreign.items(), (None, "2.6.0")):
        target = Target(os=machine.os, backend=machine.backend, torch=torch, python="3.11")
        recipe, pin = package.recipe(target), package.wheel_for(target)
        told = [recipe.env, recipe.options, recipe.needs, recipe.command, recipe.requirements_file] if recipe else []
        assert not re.search(words, str([told, pin]), re.IGNORECASE)
    recipe = package.recipe(Target(cuda="12.4", torch="2.6.0"))
    assert bool(recipe) == bool(package.rebuild)
    if recipe:
        assert "pip" not in str([recipe.command, recipe.prepare])
        assert all(map(Requirement, recipe.needs))


def test_a_recipe_takes_its_back_ends_switch_and_keeps_it_beside_the_portable_ones():
    llama = PACKAGES.by_name("llama-cpp-python")
    assert llama.recipe(AMD).env == {"CMAKE_ARGS": "-DGGML_HIP=on"}
    assert llama.recipe(Target(os="macos", arch="x86_64")).env == {}
    assert (llama.recipe_needs(Target(os="linux")), llama.recipe_needs(MAC)) == ("backend", None)
    portable = llama.recipe(Target(cuda="12")).with_env(llama.portable_env)
    assert portable.env["CMAKE_ARGS"].startswith("-DGGML_CUDA=on -DGGML_NATIVE=off")


def test_a_missing_module_adds_the_switch_that_builds_it():
    apex = PACKAGES.by_name("apex")
    assert apex.recipe(Target(), module="fast_layer_norm").env == {**apex.rebuild.env, "APEX_FAST_LAYER_NORM": "1"}
    assert apex.recipe(Target(), module="amp_C").env == apex.rebuild.env


@pytest.mark.parametrize(
    ("distribution", "version", "torch", "requirement", "setuptools"),
    [
        ("mmcv-full", "1.7.1", "1.13.1", "mmcv-full==1.7.1", "setuptools<70"),
        ("mmcv_full", None, "2.4.0", "mmcv-full", "setuptools<82"),
        ("mmcv", "1.7.1", "2.1.0", "mmcv-full==1.7.2", "setuptools<70"),
        ("mmcv", "2.1.0", "2.4.0", "mmcv==2.1.0", "setuptools<82"),
        (None, "2.1.0;x", None, "mmcv", "setuptools<82"),
    ],
)
def test_a_recipe_follows_the_distribution_and_release(distribution, version, torch, requirement, setuptools):
    recipe = PACKAGES.by_name("mmcv").recipe(Target(torch=torch), distribution=distribution, version=version)
    assert recipe.requirement == requirement
    assert [need for need in recipe.needs if need.startswith("setuptools")] == [setuptools]


def test_the_tag_follows_torch_and_not_the_release_that_fails():
    recipe = PACKAGES.by_name("torchvision").recipe(Target(torch="2.6.0"), version="0.26.0")
    assert (recipe.ref, "setuptools<82" in recipe.needs) == ("v0.21.0", True)


def test_what_a_release_was_built_with():
    runtime, tensorflow = PACKAGES.by_name("onnxruntime-gpu"), PACKAGES.by_name("tensorflow")
    assert (runtime.built_with("1.20.1").cuda, runtime.built_with("1")) == ("12", None)
    assert PACKAGES.by_name("ctranslate2").requirement_for(cudnn="9.1") == "ctranslate2>=4.5"
    assert (runtime.requirement_for(cuda="11.8", cudnn="9"), runtime.requirement_for()) == (None, None)
    assert (tensorflow.last_python("2.10.1"), tensorflow.last_python("3.0")) == ("3.10", None)


def test_an_extension_of_a_cpu_torch_is_built_for_the_cpu_whatever_the_machine_has():
    target = Target(torch="2.8.0+cpu", backend="cuda")
    assert PACKAGES.by_name("fbgemm-gpu").recipe(target).command.endswith("--build-variant=cpu")
    assert PACKAGES.by_name("llama-cpp-python").recipe(target).env == {"CMAKE_ARGS": "-DGGML_CUDA=on"}
