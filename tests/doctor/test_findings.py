import shutil
import sysconfig
from pathlib import Path

import pytest

from tests.binaries.building import compile_library, source

SUFFIX = sysconfig.get_config_var("EXT_SUFFIX")
OF_TORCH_2_2, OF_EVERY_TORCH = "_ZN3c104cuda9SetDeviceEi", "_ZN3c106Device3strEv"


def test_a_healthy_environment_gets_no_finding(env, tool):
    env.install("alpha", "1.0", requires=["beta>=2", 'gamma; extra == "all"', 'delta; sys_platform == "none"'])
    env.install("beta", "2.1", {"beta.py": "", "tests/__init__.py": "a" * 300, "beta_data/tests/gone.py": ""})
    env.install("epsilon", "1", {"epsilon.py": "", "tests/__init__.py": "b" * 300}, ["opencv-python"])
    env.install("opencv-python-headless", "4.10.0.84", {"cv2/__init__.py": ""})
    env.install("from-conda", "1", {"moved.py": ""}, ["absent"], installer="conda")
    (env.site / "moved.py").unlink()
    (env.site / "beta_data/tests/gone.py").unlink()
    Path("test.py").touch()
    status, output, _ = tool("doctor", "alpha")
    assert status == 0
    assert "no fault found in 6 distributions" in output


def test_all_faults_get_one_fix_and_private_names_stand_in_it(env, doctor):
    env.install("acme-app", "1.0", {"app.py": ""}, ["acme-core<2"])
    env.install("acme-core", "2.5", {"core.py": ""})
    env.install("acme-io", "0.3", {"aio/__init__.py": "", "aio/files.py": "x"})
    (env.site / "aio/files.py").unlink()
    causes, fix = doctor()
    assert causes == ["corrupt-install", "dependency-version-mismatch"]
    assert "--force-reinstall --no-deps --no-cache-dir acme-io==0.3" in fix
    assert 'python -m pip install "acme-core<2"' in fix


def test_what_came_from_a_folder_is_not_fetched_by_its_name(env, doctor):
    env.install("acme-io", "0.3", {"aio.py": "x"}, **{"direct_url.json": "{}"})
    (env.site / "aio.py").unlink()
    assert doctor() == (["corrupt-install"], "")


def test_a_requirement_of_a_wanted_extra_counts(env, doctor):
    env.install("alpha", "1", requires=["beta[fast]"])
    env.install("beta", "1", requires=['gamma>=3; extra == "fast"'])
    assert doctor() == (["module-not-installed"], 'python -m pip install "gamma>=3"')


def test_of_two_owners_of_a_file_the_real_project_stays(env, doctor):
    env.install("PyJWT", "2.8.0", {"jwt/__init__.py": "", "jwt/utils.py": "a"})
    env.install("jwt", "1.3.1", {"jwt/__init__.py": "", "jwt/utils.py": "b"})
    assert doctor() == (["corrupt-install"], "python -m pip uninstall -y jwt pyjwt\npython -m pip install pyjwt==2.8.0")


@pytest.mark.parametrize("name", ["redis", "random"])
def test_a_shadowing_file_is_found_without_running_it(env, doctor, name):
    env.install("redis", "5.0.0")
    Path(f"{name}.py").write_text("open('ran', 'w')")
    assert doctor("redis") == (["module-shadowed"], f"mv -n {name}.py my_{name}.py")
    assert not Path("ran").exists()


def test_pip_of_another_environment(env, doctor):
    (env.prefix / "bin" / "pip").write_text("#!/old/.venv/bin/python\n")
    causes, fix = doctor()
    assert causes == ["module-not-installed"]
    assert fix.startswith("python -m pip install --force-reinstall")


@pytest.mark.parametrize(
    ("torch", "gpu", "causes", "build"),
    [
        (("2.6.0", "12.4"), ("NVIDIA A100", "8.0", "550.54.14", "12.4"), [], ""),
        (("2.6.0", "12.4"), ("Tesla T4", "7.5", "470.82.01", "11.4"), ["driver-too-old"], "cu118"),
        (
            ("2.6.0", "12.4"),
            ("NVIDIA GeForce RTX 5090", "12.0", "570.86.16", "12.8"),
            ["gpu-architecture-unsupported"],
            "cu128",
        ),
    ],
)
def test_torch_against_the_driver_and_the_gpu(env, doctor, torch, gpu, causes, build):
    env.torch(*torch)
    env.gpu(*gpu)
    named, fix = doctor()
    assert named == causes
    assert build in fix


def test_cuda_libraries_of_two_generations(env, doctor):
    env.torch("2.6.0", "12.4", requires=["nvidia-nccl-cu12==2.21.5"])
    env.install("nvidia-nccl-cu12", "2.21.5", {"nvidia/nccl/lib/libnccl.so.2": "12"})
    env.install("nvidia-nccl-cu11", "2.21.5", {"nvidia/nccl/lib/libnccl.so.2": "11"})
    causes, fix = doctor()
    assert causes == ["cuda-library-conflict"]
    assert fix.endswith("install nvidia-nccl-cu12==2.21.5")


def test_an_older_cuda_library_on_the_search_path(env, doctor, tmp_path, monkeypatch):
    name, needed = "libnvJitLink.so.12", "__nvJitLinkAddData_12_1"
    own = compile_library(tmp_path / name, source([needed]), f"-Wl,-soname,{name}")
    user = compile_library(tmp_path / "libcusparse.so.12", source(uses=[needed]), own)
    env.install("nvidia-nvjitlink-cu12", "12.4.127", {f"nvidia/nvjitlink/lib/{name}": own})
    env.install("nvidia-cusparse-cu12", "12.3.1.170", {"nvidia/cusparse/lib/libcusparse.so.12": user})
    monkeypatch.setenv("LD_LIBRARY_PATH", str(tmp_path))
    assert doctor()[0] == []
    compile_library(own, source(["__nvJitLinkAddData_12_0"]))
    assert doctor()[0] == ["cuda-library-conflict"]


def test_an_extension_for_another_torch(env, doctor, tmp_path):
    c10 = compile_library(tmp_path / "libc10.so", source([OF_EVERY_TORCH]), "-Wl,-soname,libc10.so")
    fits, misfit = (
        compile_library(tmp_path / f"{n}.so", source(uses=[n]), c10) for n in (OF_EVERY_TORCH, OF_TORCH_2_2)
    )
    env.torch("2.4.1", "12.1", {"torch/lib/libc10.so": c10})
    env.install("each", "1", {"each/torch-2.2/ops.so": misfit, "each/torch-2.4/ops.so": fits})
    assert doctor()[0] == []
    env.install("rope-torch", "1", {"rope/torch/__init__.py": "", "rope/torch/ops.so": misfit})
    assert doctor()[1] == "python -m pip install --upgrade rope-torch"
    env.install("torchvision", "0.17.0", {"torchvision/__init__.py": "", "torchvision/_C.so": misfit})
    causes, fix = doctor()
    assert causes == ["torch-version-mismatch"] * 2
    assert "torchvision==0.19.1" in fix


@pytest.mark.parametrize(("tag", "cause"), [("GLIBC_2.99", "glibc-too-old"), ("GLIBCXX_3.4.99", "libstdcxx-too-old")])
def test_an_extension_for_a_newer_system(env, doctor, tmp_path, tag, cause):
    (tmp_path / "versions").write_text(f"{tag} {{ global: recent; }};")
    system = compile_library(tmp_path / "libsys.so", source(["recent"]), f"-Wl,--version-script={tmp_path}/versions")
    module = compile_library(tmp_path / "fast.so", source(["PyInit_fast"], ["recent"]), system)
    env.install("fast", "1", {f"fast{SUFFIX}": module})
    assert doctor()[0] == [cause]


def test_an_extension_for_numpy_1(env, doctor, tmp_path):
    code = source(["PyInit_fast"], ["PyCapsule_GetPointer"]) + 'const char *a = "module compiled against ABI version";'
    env.install("numpy", "2.1.0")
    env.install(
        "new", "1", {f"new{SUFFIX}": compile_library(tmp_path / "new.so", code + 'const char *b = "numpy._core";')}
    )
    assert doctor()[0] == []
    env.install("old", "1", {f"old{SUFFIX}": compile_library(tmp_path / "old.so", code)})
    assert doctor()[0] == ["numpy-abi-mismatch"]


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("fast.cpython-36m-x86_64-linux-gnu.so", lambda data: data, "python-abi-mismatch"),
        (f"fast{SUFFIX}", lambda data: data[:18] + b"\x16\0" + data[20:], "wrong-architecture"),
        (f"fast{SUFFIX}", lambda data: data[:5000], "corrupt-install"),
    ],
)
def test_a_file_that_this_python_cannot_load(env, doctor, tmp_path, name, change, cause):
    module = compile_library(tmp_path / "fast.so", source(["PyInit_fast"]))
    module.write_bytes(change(module.read_bytes()))
    env.install("fast", "1.2", {name: module})
    assert doctor() == ([cause], "python -m pip install --force-reinstall --no-deps --no-cache-dir fast==1.2")


def test_a_crash_is_a_finding(env, doctor):
    env.install("fast", "1", {"fast.py": "import os, signal; os.kill(os.getpid(), signal.SIGILL)"})
    assert doctor()[0] == []
    assert doctor("fast")[0] == ["cpu-instruction-unsupported"]


@pytest.mark.parametrize("then", ["pass", "raise RuntimeError('no kernels') from None"])
def test_a_swallowed_loader_error_is_shown(env, doctor, tmp_path, then):
    library = compile_library(tmp_path / "ops.so", source(uses=[OF_TORCH_2_2]), "-Wl,-z,now")
    code = f"import ctypes\ntry:\n    ctypes.CDLL(__path__[0] + '/ops.so')\nexcept OSError:\n    {then}\n"
    env.torch("2.4.1", "12.1")
    env.install("rope", "1", {"rope/__init__.py": code, "rope/ops.so": library})
    assert doctor("rope")[0] == ["torch-version-mismatch"]


def test_the_probe_writes_nothing(env, doctor):
    env.install("alpha", "1")
    before = set(Path().rglob("*"))
    doctor("alpha")
    assert set(Path().rglob("*")) == before


@pytest.mark.parametrize(("lock", "command"), [("uv.lock", 'uv add "beta<2"'), ("poetry.lock", 'poetry add "beta<2"')])
def test_the_projects_environment_and_its_manager(env, doctor, monkeypatch, lock, command):
    monkeypatch.delenv("VIRTUAL_ENV")
    env.install("alpha", "1", requires=["beta<2"])
    env.install("beta", "2")
    Path(lock).touch()
    assert doctor()[1] == command


def test_an_environment_that_is_not_active_is_reached_by_its_path(env, doctor, tmp_path):
    env.install("alpha", "1", requires=["beta"])
    shutil.copytree(env.prefix, tmp_path / "my env", symlinks=True, ignore=shutil.ignore_patterns("pip"))
    assert f"'{tmp_path}/my env/bin/python' -m pip install beta" in doctor("--python", tmp_path / "my env")[1]


def test_one_bound_serves_all_who_need_it_and_goes_into_the_requirements_file(env, tool):
    for name, need in (("alpha", "core>=2"), ("beta", "core>=3"), ("gamma", "core<5")):
        env.install(name, "1", requires=[need])
    env.install("core", "1")
    Path("requirements.txt").write_text("alpha\ncore==1  # old\n")
    output = tool("doctor")[1]
    assert output.count("dependency-version-mismatch") == 1
    assert 'pip install "core>=3,<5"' in output
    assert "-core==1\n    +core>=3,<5" in output


def test_a_mistyped_module_gets_no_command(env, doctor):
    env.install("django", "5.0")
    assert doctor("django.nope") == (["module-not-installed"], "")


def test_an_optional_library_does_not_take_the_blame(env, doctor):
    code = "import ctypes\ntry:\n    ctypes.CDLL('libGL.so.99')\nexcept OSError:\n    pass\nimport yaml\n"
    env.install("viewer", "1", {"viewer.py": code})
    assert doctor("viewer")[0] == ["module-not-installed"]


def test_a_launcher_from_before_the_environment_was_moved(env, doctor):
    env.install("lint", "2", {"lint.py": "", "../../../bin/lint": "#!/moved/.venv/bin/python\n"})
    assert doctor() == (["corrupt-install"], "python -m pip install --force-reinstall --no-deps --no-cache-dir lint==2")


def test_packages_borrowed_from_another_python(env, doctor, tmp_path, monkeypatch):
    module = compile_library(tmp_path / "fast.so", source(["PyInit_fast"]))
    env.site = tmp_path / "elsewhere"
    env.install("fast", "1.2", {"fast.cpython-36m-x86_64-linux-gnu.so": module})
    monkeypatch.setenv("PYTHONPATH", str(env.site))
    assert doctor() == (["python-abi-mismatch"], "unset PYTHONPATH")


def test_a_folder_that_no_installer_has_on_record(env, doctor):
    (env.site / "yaml").mkdir()
    (env.site / "yaml/__init__.py").write_text("import yaml.loader")
    assert doctor("yaml") == (["corrupt-install"], "python -m pip install pyyaml")


def test_stale_bytecode_that_hides_a_package(env, doctor):
    env.install("redis", "5.0.0")
    Path("redis.pyc").write_bytes(b"of another Python")
    assert doctor("redis") == (["module-shadowed"], "mv -n redis.pyc my_redis.pyc")


def test_a_file_that_cannot_be_compiled_is_blamed_and_not_its_importer(env, doctor):
    env.install("alpha", "1", {"alpha/__init__.py": "from beta.lexer import Lexer"})
    env.install("beta", "2", {"beta/__init__.py": "", "beta/lexer.py": "Lexer = 1"})
    (env.site / "beta/lexer.py").write_bytes(b"\0" * 9)
    causes, fix = doctor("alpha")
    assert causes == ["corrupt-install"] and "beta==2" in fix and "alpha" not in fix


OLD_FLASK = """
from jinja2 import escape
from yaml import Loader
class Quiet(Loader): ...
try:
    import simplejson
except ImportError:
    pass
from itsdangerous import json
"""


def test_what_an_import_would_lack_next_joins_the_fix(env, doctor):
    env.install("flask", "1.1.2", {"flask/__init__.py": OLD_FLASK})
    env.install("jinja2", "3.1.6")
    env.install("itsdangerous", "2.2.0", {"itsdangerous/__init__.py": "def __getattr__(name): raise AttributeError"})
    assert doctor("flask")[1] == 'python -m pip install "jinja2<3.1" pyyaml "itsdangerous<2.1"'


def test_what_follows_a_failed_import_is_not_run_and_counts_only_if_it_is_sure(env, doctor):
    code = "import yaml\nopen('ran', 'w')\nif yaml.OLD:\n    import six\nfrom beta import made_later\nimport json"
    env.install("alpha", "1", {"alpha/__init__.py": code})
    env.install("beta", "1")
    assert doctor("alpha") == (["module-not-installed"], "python -m pip install pyyaml")
    assert not Path("ran").exists()


def test_a_deleted_folder_of_documents_counts_once_it_is_imported(env, doctor):
    env.install("alpha", "1", {"alpha/__init__.py": "import alpha.docs", "alpha/docs/__init__.py": "x = 1"})
    shutil.rmtree(env.site / "alpha/docs")
    assert doctor() == ([], "")
    assert doctor("alpha")[0] == ["corrupt-install"]


@pytest.mark.parametrize(
    ("lock", "table", "command"),
    [
        ("uv.lock", '[dependency-groups]\ntest = ["beta>=2"]', 'uv add --group test "beta<2"'),
        (
            "uv.lock",
            '[project]\ndependencies = ["beta"]\n[dependency-groups]\ndev = ["beta"]',
            'uv add "alpha>1" --upgrade-package alpha',
        ),
        ("uv.lock", '[dependency-groups]\n"a; b" = ["beta"]', 'uv add "beta<2"'),
        ("uv.lock", "dependency-groups = 1", 'uv add "beta<2"'),
        ("poetry.lock", '[tool.poetry.group.dev.dependencies]\nbeta = "^2"', 'poetry add --group dev "beta<2"'),
    ],
)
def test_a_requirement_changes_in_the_group_that_lists_it(env, doctor, lock, table, command):
    env.install("alpha", "1", requires=["beta<2"])
    env.install("beta", "2")
    Path(lock).touch()
    Path("pyproject.toml").write_text(table)
    assert doctor()[1] == command


def test_a_project_in_src_that_was_never_installed(env, doctor):
    Path("src/orbit").mkdir(parents=True)
    Path("src/orbit/__init__.py").touch()
    assert doctor("orbit") == (["module-not-installed"], "")
    Path("pyproject.toml").write_text("[project]")
    assert doctor("orbit") == (["module-not-installed"], "")
    Path("pyproject.toml").write_text("[build-system]")
    assert doctor("orbit") == (["module-not-installed"], "python -m pip install -e .")


def test_a_package_that_hides_another_distributions_module(env, doctor):
    env.install("pytest", "8", {"py.py": "fallback = 1", "pytest/__init__.py": ""})
    env.install("py", "1.11")
    assert doctor() == ([], "")
    env.install("python-gnupg", "0.5", {"gnupg.py": "GPG = 1"})
    env.install("gnupg", "2.3", {"gnupg/__init__.py": ""})
    causes, fix = doctor()
    assert causes == ["corrupt-install"] and "uninstall" in fix


def test_a_package_with_its_own_copies_of_others_is_not_read_ahead(env, doctor):
    code = "import sys\nsys.path.append(__path__[0])\nimport alpha.part"
    env.install(
        "alpha", "1", {"alpha/__init__.py": code, "alpha/part.py": "import yaml\nimport six", "alpha/six.py": ""}
    )
    assert doctor("alpha")[1] == "python -m pip install pyyaml"
