format: 1
title: Every name, test and filter
family: acme-names
explains: [extension-not-loaded]
notify: true
patterns:
  - id: main
    regex: '(?P<culprit>acme_ops) cannot use (?P<symbol>\w+) of (?P<file>\S+) with (?P<env_torch>[\w.+]+)'
    literals: [acme_ops]
    unless: as expected
    when: not installing
    confidence: high
    counts: always
    warning: false
    consequence: false
    priority: 3
    explains: [torch-version-mismatch]
    examples:
      - title: Import fails
        body: "RuntimeError: acme_ops cannot use _ZN3c104cuda9SetDeviceEi of /opt/acme/libacme.so with 2.6.0+cu124"
    counterexamples: ["acme_ops cannot use x of y with 2.6.0, as expected"]
clues:
  shelf: on shelf (?P<place>\d+)
  near: {regex: in aisle (?P<aisle>\d+), within: 5}
data:
  libraries: {"libacme* libother*": {apt: libacme1}}
let:
  library: file | basename
  pin: package.pin(env.torch, env.variant, env.os, env.arch, env.python, env.cxx11)
  paired: packages.by_name("torchvision")
  offered: >
    [
    env.os, env.distro, env.arch, env.macos, env.glibc, env.gcc, env.python, env.python_command, env.torch,
    env.variant, env.torch_cuda, env.cxx11, env.toolkit, env.cuda, env.driver, env.driver_cuda, env.vendor,
    env.gpus, env.gpu, env.capabilities, env.capability, env.jetson, env.installer, env.pipx, env.conda, env.venv,
    env.container, env.nvidia_container, env.dockerfile, env.docker_build, env.docker_run, env.own_python, env.nix,
    env.notebook, env.colab, env.wsl, env.root, env.shell, env.building, env.importing,
    clue.frame, clue.stored_import, clue.in_build, clue.in_torch, clue.importing, clue.by_name,
    marker.prompt, marker.named_prompt, marker.another_try, marker.moved_on, marker.another_set_up,
    marker.install_command, marker.install_output, marker.program_output, marker.success, marker.install_failed,
    marker.warning, marker.source_code, marker.warning_opening, marker.carries_on, marker.failure,
    marker.load_error, marker.follow_on, marker.set_up_error, marker.build_error, marker.screenshot,
    marker.install_complaint, marker.other_source, marker.direct_build, marker.request_form, marker.sharing,
    marker.install_title, marker.install_topic, marker.failure_topic, marker.other_topic, marker.request_title,
    marker.install_failure_title, marker.install_tag, marker.build_failure_title,
    facts.binaries, facts.clues, facts.context, facts.cuda, facts.cuda_libraries, facts.environment, facts.glibc,
    facts.gpus, facts.headers, facts.installers, facts.modules, facts.pairings, facts.requests,
    symbol.name, symbol.demangled, symbol.namespace, symbol.provider, symbol.versions, symbol.abi,
    symbol.twin_versions, symbol.cuda_only, symbol.gcc, symbol.version_tag, symbol.cut_short,
    dating.verdict, dating.abi_inferred,
    ]
verdict:
  - {when: not symbol, say: Never this.}
  - "{{ package.name }} does not load"
diagnosis: ["Not with {{ env.jetson }}.", "It is {{ pattern }}."]
notes:
  - "names {{ offered | length > 0 }} {{ title.install_failure_title is not none }} {{ line | length > 0 }};"
  - "env {{ env.torch }} {{ env.variant }} {{ env.python }} {{ env.version('numpy') }};"
  - "culprit {{ culprit }} {{ package_version }} {{ project.name }};"
  - "packages {{ packages.by_module('acme_ops_cuda').name }} {{ packages.by_namespace('acme').name }};"
  - "clues {{ clue.shelf.place }} {{ clue.near.aisle }};"
  - "symbol {{ symbol.provider }} {{ symbol.versions | listing }} {{ dating.verdict }} {{ gcc_for('GLIBCXX_3.4.30') }};"
  - "tests {{ ['2.1' is below('2.2'), '2.2.1' is at_most('2.2'), '2.2' is at_least('2.2'), '3' is above('2.2'), 'a1' is like('a\\\\d')] | select | list | length }};"
  - "versions {{ 'v2.6.1+cpu' | version }} {{ '2.6.1' | major }} {{ '2.6.1' | minor }};"
  - "paths {{ file | path }} {{ library }} {{ file | dirname }} {{ file | extract('lib(acme)') }};"
  - "words {{ 'Ab' | lower }} {{ 'Ab' | upper }} {{ 'ab' | replace('b', 'c') }} {{ (library | lookup(data.libraries)).apt }};"
  - "lists {{ [3, 1, 3] | unique | sort | join('-') }} {{ [1, 2] | first }} {{ [1, 2] | last }} {{ [1, 2] | min }} {{ ['2', '1'] | map('int') | max }} {{ [0, 1] | reject | list | length }} {{ '' | default('d', true) }};"
  - "attributes {{ ([package] | selectattr('name') | rejectattr('optional') | first).library }};"
  - "pin {{ pin.requirements | listing }} {{ not pin.index and not pin.find_links and not pin.options }};"
  - "with_torch {{ package.with_torch('2.6.0').requirements | listing }};"
  - "rebuild_for {{ package.rebuild_for('2.6.0', 'cu124').requirement }};"
  - "known_bad {{ package.known_bad('1.2.1') }}"
  - "own pairs {{ package.release_for('2.5') }} {{ package.torch_for('1.2.0') }} {{ paired.pairs('0.21.0', '2.6.0') }};"
  - "pairs {{ compat.pairs('torchvision', '0.21.0', '2.5.1') }} {{ compat.release_for('torchvision', '2.6.0') }} {{ compat.torch_for('torchvision', '0.21.0') }};"
  - "torch_pin {{ compat.torch_pin(torch='2.1.0', variant='cu121', os='linux', arch='x86_64', python='3.11', companions=['torchvision'], installed='2.1.0+cpu', fresh=false).requirements | listing }};"
  - "best_torch {{ compat.best_torch(gpu='8.6', driver='550.54', cuda='12.4', python='3.11', os='linux', arch='x86_64', prefer='2.6.0', vendor='nvidia').variant }};"
  - "published {{ compat.newest_torch is above('2.6') }} {{ compat.torch_release('2.6') }} {{ compat.torch_pythons('2.6.0') | first }} {{ '2.6' is at_most(compat.torch_for_python('3.13') | last) }};"
  - "builds {{ 'cu118' in compat.variants('2.6.0') }} {{ compat.default_variant('2.6.0') }} {{ '9.0' in compat.torch_architectures('2.6.0', 'cu124') }};"
  - "drivers {{ compat.min_driver(cuda='12.4', os='linux', exact=true) | major }} {{ compat.driver_cuda('550.54.14') }};"
  - "toolkits {{ compat.max_gcc('11.8') }} {{ '9.0' in compat.architectures('11.8') }} {{ compat.first_cuda('9.0') }} {{ compat.last_cuda('3.5') }};"
  - "hardware {{ compat.capability('RTX 3090') }} {{ compat.find_gpu('on an RTX 3090') }} {{ compat.glibc_for('Ubuntu', '22.04') }};"
remedies:
  - say: Nothing needs doing.
links:
  - https://acme.example/plain
  - {url: "https://acme.example/titled", title: The guide, when: package}
check: false
