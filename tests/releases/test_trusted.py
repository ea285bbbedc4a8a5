import pytest
from packaging.utils import is_normalized_name

from bot.releases import trusted
from bot.tables import table


@pytest.mark.parametrize(
    ("module", "usual"),
    [
        ("google.protobuf.internal.builder", "protobuf"),
        ("google.cloud.storage", "google-cloud-storage"),
        ("PIL.Image", "pillow"),
        ("bson", "pymongo"),
        ("pkg_resources", "setuptools"),
        ("pyannote.core", "pyannote-core"),
        ("cv2", "opencv-python"),
    ],
)
def test_a_module_leads_to_its_usual_distribution(module, usual):
    assert trusted.distributions_of(module)[0] == usual


@pytest.mark.parametrize("module", ["google", "google.cloud", "azure", "utils", "apex", "", "."])
def test_a_namespace_or_an_unknown_module_has_no_distribution(module):
    assert trusted.distributions_of(module) == ()


def test_distributions_that_share_a_folder_are_all_named():
    assert "onnxruntime-gpu" in trusted.distributions_of("onnxruntime.capi")
    assert trusted.module_of("opencv_python_headless") == "cv2"


@pytest.mark.parametrize(
    ("name", "module"),
    [("PyYAML", "yaml"), ("pymongo", "pymongo"), ("setuptools", "setuptools"), ("ruamel.yaml", "ruamel.yaml")],
)
def test_the_main_folder_is_the_one_to_import(name, module):
    assert trusted.module_of(name) == module


def test_names_match_however_they_are_spelled():
    assert trusted.is_well_known("Huggingface_Hub")
    assert not trusted.is_well_known("huggingface-hubs")


def test_every_name_is_normalized_and_no_impostor_is_trusted():
    assert all(map(is_normalized_name, trusted._well_known()))
    impostors = [name for names in table("projects")["impostors"].values() for name in names]
    assert [name for name in impostors if trusted.is_well_known(name)] == []


def test_an_impostor_leads_to_what_was_meant():
    assert trusted.impostor_of("jwt.exceptions") == ("jwt",)
    assert [trusted.meant_by(name) for name in ("sklearn", "PyTorch", "apex", "numpy")] == [
        "scikit-learn",
        "torch",
        None,
        None,
    ]


def test_conda_names_are_given_only_where_known():
    names = ("torch", "huggingface-hub", "graphviz", "NumPy", "nvidia-cublas-cu12", "private-thing")
    expected = ["pytorch", "huggingface_hub", "python-graphviz", "numpy", None, None]
    assert [trusted.conda_name(name) for name in names] == expected
    assert all(map(trusted.is_well_known, [*table("conda")["same"], *table("conda")["renamed"]]))
