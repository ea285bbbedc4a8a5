"""What a cause can ask for. Each goal lists its own strategies; the planner takes the first that breaks no rule."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from bot.fixes.goals.base import Goal

# Each goal's key, and its module and class.
_PLACES = {
    "agree": "agreeing.Agree",
    "agree_on_call": "calls.AgreeOnCall",
    "before_removal": "calls.BeforeRemoval",
    "build_here": "building.BuildHere",
    "build_with": "isolation.BuildWith",
    "compile_for": "architectures.CompileFor",
    "cuda_toolkit": "toolkit.CudaToolkit",
    "download_again": "finding.DownloadAgain",
    "find_provider": "providers.FindProvider",
    "find_torch": "finding.FindTorch",
    "leave_path": "borrowed.LeavePath",
    "match_machine": "matching.MatchMachine",
    "match_torch": "matching.MatchTorch",
    "only_on": "marking.OnlyOn",
    "own_copy": "borrowed.OwnCopy",
    "own_environment": "installers.OwnEnvironment",
    "prepare_build": "headers.PrepareBuild",
    "provide_compiler": "compilers.ProvideCompiler",
    "provide_cuda_library": "cuda_libraries.ProvideCudaLibrary",
    "provide_extra": "providers.ProvideExtra",
    "provide_headers": "headers.ProvideHeaders",
    "provide_module": "providing.ProvideModule",
    "provide_system": "providing.ProvideSystem",
    "provide_tool": "build_tools.ProvideTool",
    "reach_index": "installers.ReachIndex",
    "realign": "realigning.Realign",
    "reconcile": "reconciling.Reconcile",
    "reinstall": "requiring.Reinstall",
    "replace": "requiring.Replace",
    "require": "requiring.Require",
    "skip_build": "skipping.SkipBuild",
    "step_back": "stepping_back.StepBack",
    "torch_for_machine": "torch.TorchForMachine",
    "unhide_cuda_library": "cuda_conflicts.UnhideCudaLibrary",
    "use_gcc": "compilers.UseGcc",
    "use_python": "python.UsePython",
    "use_wheel": "wheels.UseWheel",
}


class _Goals(Mapping[str, type[Goal]]):
    """Imports a goal when it is asked for, since a report needs few of them."""

    def __getitem__(self, key: str) -> type[Goal]:
        module, name = _PLACES[key].split(".")
        goal: type[Goal] = getattr(import_module(f"{__name__}.{module}"), name)
        return goal

    def __iter__(self) -> Iterator[str]:
        return iter(_PLACES)

    def __len__(self) -> int:
        return len(_PLACES)


GOALS = _Goals()
