"""What a cause can ask for. Each goal lists its own strategies; the planner takes the first that breaks no rule."""

from bot.fixes.goals.agreeing import Agree
from bot.fixes.goals.architectures import CompileFor
from bot.fixes.goals.base import Goal
from bot.fixes.goals.borrowed import OwnCopy
from bot.fixes.goals.build_tools import ProvideTool
from bot.fixes.goals.building import BuildHere
from bot.fixes.goals.compilers import ProvideCompiler, UseGcc
from bot.fixes.goals.cuda_conflicts import UnhideCudaLibrary
from bot.fixes.goals.cuda_libraries import ProvideCudaLibrary
from bot.fixes.goals.finding import DownloadAgain, FindTorch
from bot.fixes.goals.headers import ProvideHeaders
from bot.fixes.goals.installers import OwnEnvironment, ReachIndex
from bot.fixes.goals.isolation import BuildWith
from bot.fixes.goals.matching import MatchMachine, MatchTorch
from bot.fixes.goals.providing import ProvideModule, ProvideSystem
from bot.fixes.goals.python import UsePython
from bot.fixes.goals.reconciling import Reconcile
from bot.fixes.goals.requiring import Reinstall, Replace, Require
from bot.fixes.goals.skipping import SkipBuild
from bot.fixes.goals.toolkit import CudaToolkit
from bot.fixes.goals.torch import TorchForMachine
from bot.fixes.goals.wheels import StepBack, UseWheel

_ALL: tuple[type[Goal], ...] = (
    Agree,
    BuildHere,
    BuildWith,
    CompileFor,
    CudaToolkit,
    DownloadAgain,
    FindTorch,
    MatchMachine,
    MatchTorch,
    OwnCopy,
    OwnEnvironment,
    ProvideCompiler,
    ProvideCudaLibrary,
    ProvideHeaders,
    ProvideModule,
    ProvideSystem,
    ProvideTool,
    ReachIndex,
    Reconcile,
    Reinstall,
    Replace,
    Require,
    SkipBuild,
    StepBack,
    TorchForMachine,
    UnhideCudaLibrary,
    UseGcc,
    UsePython,
    UseWheel,
)
GOALS = {goal.key: goal for goal in _ALL}
