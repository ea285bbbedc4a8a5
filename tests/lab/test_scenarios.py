from dataclasses import replace
from functools import partial

import pytest

from tests.lab import record
from tests.lab.proof import prove, prove_known_fix
from tests.lab.scenario import load_all
from tests.lab.shell import LabError, NotCuredError
from tools.proofs import read_record

pytestmark = pytest.mark.lab
SCENARIOS = load_all()


@pytest.mark.parametrize("name", SCENARIOS)
def test_scenario(name, machine, index, request):
    scenario = SCENARIOS[name]
    start = partial(machine, scenario.machine_name, scenario.offline)
    recording = request.config.getoption("--update-snapshots")
    was_cured = "fix" in read_record().get(name, {})
    try:
        proof = prove(scenario, start, index)
    except LabError as error:
        if recording:
            record.forget(scenario)
        if not (isinstance(error, NotCuredError) and scenario.known_fix) or (was_cured and not recording):
            raise
        prove_known_fix(scenario, start)
        if recording:
            record.keep_miss(scenario, error)
        pytest.xfail(f"not cured: {error.reason}")
    if recording:
        record.keep(scenario, proof)


def test_popular_advice_that_does_not_cure_fails(machine):
    scenario = SCENARIOS["numpy-abi-mismatch"]
    wording = {scenario.cause: {"fix": "Upgrade NumPy:\n\n```sh\npip install --upgrade numpy\n```"}}
    with pytest.raises(NotCuredError, match="the command that failed still"):
        prove(replace(scenario, settings={"wording": wording}), partial(machine, scenario.machine_name))


def test_a_change_stays_on_its_own_machine(machine):
    with machine("debian") as shell:
        shell.must("sudo touch /usr/lib/left-behind && rm -r .venv", "changing the machine")
        assert shell.run("sudo touch /mnt/left-behind").status
    with machine("debian") as shell:
        assert shell.run("test ! -e /usr/lib/left-behind && test -d .venv").status == 0
