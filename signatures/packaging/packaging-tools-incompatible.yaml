format: 1
title: pip or setuptools is too new, too old or missing for this package
source: The change logs of setuptools and pip; setuptools' wheels from 59.5 on; runs of old source packages with today's tools on Python 3.10 to 3.13
explains: [module-not-installed, dependency-version-mismatch, build-isolation, build-tool-missing, no-matching-distribution, dependency-conflict]

patterns:
  - id: pkg-resources
    regex: (No module named|(Failed|Unable) to import( the)?|indicates that '(?P<culprit>[\w.-]+)\S* depends on) 'pkg_resources\b(?!\.)
    confidence: high
    examples:
      - "ModuleNotFoundError: No module named 'pkg_resources'"
      - "Failed to build `acme==1.0`\nhint: This error likely indicates that `acme` depends on `pkg_resources`, but doesn't declare it as a build dependency."
      - |
        Getting requirements to build wheel ... error
        ModuleNotFoundError: No module named 'pkg_resources'
    counterexamples: ["UserWarning: pkg_resources is deprecated as an API."]

  - id: distutils
    regex: No module named '(?P<module>distutils(\.(util|cmd|core|spawn|sysconfig|errors|version|command))?)\b(?!\.)|cannot import name '(?P<module>sysconfig)' from 'distutils
    confidence: high
    examples:
      - "ModuleNotFoundError: No module named 'distutils'"
      - "ModuleNotFoundError: No module named 'distutils.cmd'"
    counterexamples: ["DeprecationWarning: distutils Version classes are deprecated."]

  - id: retold
    regex: >-
      \b(pkg_resources|(?P<module>distutils))' (module )?((is|was|has been|got) )?(gone|removed|missing|not found|no longer
      (available|exists|shipped))|\b(no|missing) '(pkg_resources|(?P<module>distutils))\b(?![.\w])
    when: marker.install_failed or marker.install_complaint or title.install_failure_title or (title.install_title and line is like("\\bfails\\b"))
    unless: deprecat|will be|slated
    counts: subject
    consequence: true
    examples:
      - {title: Cannot install with setuptools 82, body: pkg_resources is gone.}
      - {title: "distutils was removed in Python 3.12, so the install fails", body: I used a new venv.}
    counterexamples: [{title: Drop distutils, body: distutils is removed in 3.12.}]

  - id: imp
    regex: No module named '(?P<module>imp|numpy\.distutils)\b(?![.\w])
    confidence: high
    examples: ["ModuleNotFoundError: No module named 'imp'"]
    counterexamples: ["ModuleNotFoundError: No module named 'implicit'"]

  - id: imp-importer
    regex: has no attribute 'ImpImporter|'FileFinder' object has no attribute 'find_module
    confidence: high
    examples: ["AttributeError: module 'pkgutil' has no attribute 'ImpImporter'. Did you mean: 'zipimporter'?"]
    counterexamples: ["AttributeError: module 'pkgutil' has no attribute 'walk'"]

  - id: no-setuptools
    regex: No module named 'setuptools(\.build_meta)?\b(?![.\w-])|setuptools is not available in the build environment|Cannot import 'setuptools\.build_meta|Could not import setuptools which is required
    confidence: high
    priority: -1
    examples: ["ERROR: Can not execute `setup.py` since setuptools is not available in the build environment."]
    counterexamples: ["ModuleNotFoundError: No module named 'setuptools_rust'"]

  - id: no-pip
    regex: >-
      No module named 'pip(?P<part>\._(internal|vendor)[\w.]*)?\b(?![.\w-])|\bpip3?: (command )?not found|command not found: pip3?\b|'pip3?' is not recognized as|cannot import name 'main' from 'pip
    counts: subject
    confidence: high
    examples: ["/work/.venv/bin/python: No module named pip", "bash: pip: command not found"]
    counterexamples: ["ModuleNotFoundError: No module named 'piper'"]

  - id: no-venv
    regex: ensurepip is not available|No module named 'ensurepip
    confidence: high
    examples: ["The virtual environment was not created successfully because ensurepip is not available."]
    counterexamples: ["Running ensurepip"]

  - id: setuptools-removed
    regex: >-
      (?P<gone>use_2to3) is invalid|cannot import name '(?P<gone>build_py_2to3|Feature|convert_path)' from '(setuptools|distutils)|cannot import name
      '(?P<gone>packaging)' from 'pkg_resources|No module named '(setuptools|distutils|pkg_resources)\.(command\.)?(?P<gone>msvccompiler|msvc9compiler|dep_util|package_index|extern|test)\b|module
      '(setuptools\._)?distutils' has no attribute '(?P<gone>version)\b|Invalid (?P<gone>dash-separated) key|unexpected keyword argument '(?P<gone>dry_run)|error: option --(?P<gone>editable) not recognized
    when: gone != "dry_run" or clue.distutils_frame
    unless: DeprecationWarning
    confidence: high
    examples:
      - "error in demjson setup command: use_2to3 is invalid."
      - "ImportError: cannot import name 'packaging' from 'pkg_resources'"
      - "AttributeError: module 'distutils' has no attribute 'version'"
    counterexamples:
      - "TypeError: train() got an unexpected keyword argument 'dry_run'"
      - {title: pip install fails, body: "SetuptoolsDeprecationWarning: Invalid dash-separated key 'description-file' in 'metadata' (setup.cfg)"}

  - id: loose-metadata
    regex: >-
      '(extras_require|install_requires|tests_require|python_requires)' must be a (dictionary whose values are strings|string or (list|iterable) of strings|string
      containing valid)|(pkg_resources|setuptools)\.extern\.packaging\.\w+\.Invalid(Version|Requirement|Specifier)|wheel\.vendored\.packaging\.\w+\.(InvalidRequirement|ParserSyntaxError)
    confidence: high
    examples: ["error in gym setup command: 'extras_require' must be a dictionary whose values are strings or lists of strings containing valid project/version requirement specifiers."]
    counterexamples: ["packaging.version.InvalidVersion: Invalid version: 'N/A'"]

  - id: strict-pip
    regex: Please use pip<24\.1 if you need|error:? invalid-installed-package
    when: marker.install_failed or clue.unresolved or not marker.success
    confidence: high
    examples:
      - |
        WARNING: Ignoring version 2.0.6 of omegaconf since it has invalid metadata:
        Please use pip<24.1 if you need to use this version.
        ERROR: No matching distribution found for omegaconf==2.0.6
    counterexamples:
      - |
        Please use pip<24.1 if you need to use this version.
        Successfully installed omegaconf-2.3.0

  - id: pip-removed
    regex: no such option:? (?P<gone>--(install|global|build)-option)
    confidence: high
    examples: ["no such option: --install-option"]
    counterexamples: ["no such option: --instal"]

  - id: pip-internals
    regex: No module named 'pip\.(req|download)\b|'ParsedRequirement' object has no attribute 'req|cannot import name 'get_installed_distributions' from 'pip
    confidence: high
    examples: ["ModuleNotFoundError: No module named 'pip.req'"]
    counterexamples: ["ModuleNotFoundError: No module named 'pipreqs'"]

  - id: old-packaging
    regex: >-
      canonicalize_version\(\) got an unexpected keyword argument 'strip_trailing_zero|No module named 'packaging\.licenses|Cannot import
      'packaging\.licenses|'EntryPoints' object has no attribute 'select|module 'importlib_metadata' has no attribute 'EntryPoints
    confidence: high
    when: installing or line is like("strip_trailing_zero|licenses")
    examples: ["TypeError: canonicalize_version() got an unexpected keyword argument 'strip_trailing_zero'"]
    counterexamples: ["TypeError: canonicalize() got an unexpected keyword argument 'strip'"]

  - id: too-old
    regex: >-
      editable mode currently requires a setup(tools|\.py)[- ]based build|build backend is missing the 'build_editable' hook|invalid pyproject\.toml config:? 'project\.license|'project\.license'
      must be valid exactly by one|no such option:? (--config-settings|--break-system-packages|--no-build-isolation|--root-user-action)|pytoml\.core\.TomlError|Unknown
      environment marker|'HTMLParser' object has no attribute 'unescape|'setuptools\.build_meta' has no attribute '__legacy__|invalid command 'egg_info|module
      'setuptools\.dist' has no attribute 'check_specifier|Successfully built (?-i:UNKNOWN)|produced metadata for project name unknown|cannot import name
      'find_namespace_packages|No module named 'setuptools\.command\.(build|bdist_wheel)\b
    confidence: high
    examples:
      - "ERROR: File \"setup.py\" not found. (A \"pyproject.toml\" file was found, but editable mode currently requires a setup.py based build.)"
      - "ValueError: invalid pyproject.toml config: `project.license`."
    counterexamples: ["SetuptoolsDeprecationWarning: `project.license` as a TOML table is deprecated"]

  - id: two-distutils
    regex: >-
      AttributeError:? install_layout|AssertionError:? \S{1,200}[/\\]distutils[/\\]core\.py|option --single-version-externally-managed not recognized
    confidence: high
    examples: ["AttributeError: install_layout. Did you mean: 'install_platlib'?"]
    counterexamples: ["AttributeError: layout"]

  - id: old-poetry
    regex: >-
      Additional properties are not allowed \('(group|package-mode|priority|requires-poetry)' was unexpected|The lock file is not compatible with the current version
      of Poetry
    confidence: high
    examples: ["- Additional properties are not allowed ('package-mode' was unexpected)"]
    counterexamples: ["Additional properties are not allowed ('colour' was unexpected)"]

clues:
  isolated: 'pip-build-env-|[/\\]builds-v\d|Getting requirements to build|Installing build dependencies|The build backend returned an error|Cannot import build backend|in (an|the|its) isolated build'
  distutils_frame: {regex: 'distutils[/\\]|setuptools[/\\]', within: 6}
  unresolved: No matching distribution|ResolutionImpossible|conflicting dependencies
  pip_itself: {regex: 'pip[/\\]+_vendor[/\\]+pkg_resources', within: 5}

data:
  # The tools that accept the install, by the option that it uses or by the kind of failure.
  tools:
    --install-option: pip<23.1
    pip-removed: pip<25.3
    strict-pip: pip<24.1
    distutils: setuptools
    old-packaging: setuptools packaging importlib_metadata
    default: pip setuptools wheel
  # The first setuptools without each feature, and the last Python that the one before it runs on.
  removed:
    feature: {release: "46", what: "`setuptools.Feature`", python: "3.8"}
    use_2to3 build_py_2to3: {release: "58", what: "`use_2to3`", python: "3.11"}
    version: {release: "59.6", what: "`distutils.version` without an import of its own", python: "3.11"}
    msvccompiler msvc9compiler: {release: "74", what: "`distutils.msvccompiler`"}
    packaging: {release: "70", what: "`pkg_resources.packaging`"}
    convert_path: {release: "70", what: "`setuptools.convert_path`"}
    dep_util: {release: "70", what: "`setuptools.dep_util`"}
    extern: {release: "71", what: the libraries that setuptools kept under `extern`}
    test: {release: "72", what: setuptools' `test` command}
    dash-separated: {release: "78", what: dashes in the keys of `setup.cfg`}
    editable: {release: "80", what: "the options of `setup.py develop`"}
    package_index: {release: "80.3", what: "`setuptools.package_index`"}
    dry_run: {release: "81", what: setuptools' `dry_run` argument}

let:
  kind: ("distutils" if module else "pkg-resources") if pattern == "retold" else pattern
  # On an old Python the same message comes from a setuptools that does not know the syntax yet.
  loose: pattern == "loose-metadata" and env.python is not below("3.7")
  removed: gone | lookup(data.removed)
  limit: >
    "setuptools<81" if kind == "pkg-resources" else "setuptools<" ~ removed.release if removed
    else "setuptools<66 wheel<0.39" if loose and line is like("InvalidVersion") else "setuptools<67 wheel<0.39" if loose else none
  # An isolated build installs its own setuptools, whatever the environment holds.
  isolated: installing and (clue.isolated or pattern == "retold" or line is like("indicates that") or (kind == "imp-importer" and not clue.pip_itself))
  split_off: kind == "distutils" and (env.python is below("3.12") or (not env.python and module | lower != "distutils"))
  older_python: >
    removed.python if env.python is above(removed.python)
    else "3.11" if pattern == "imp" or (loose and env.python is above("3.11")) or (isolated and kind in ("distutils", "imp-importer") and not split_off) else none
  no_pip_command: pattern == "no-pip" and line is like("not found|not recognized")

verdict:
  - {when: kind == "pkg-resources", say: "The package needs `pkg_resources`, which current setuptools no longer has"}
  - {when: split_off, say: Your Python was installed without `distutils`}
  - {when: 'kind in ("distutils", "imp")', say: "The package needs {{ module }}, which is gone since Python 3.12"}
  - {when: pattern == "imp-importer", say: The setuptools in use is too old for Python 3.12 and later}
  - {when: pattern == "no-setuptools", say: setuptools is missing from this environment or cannot be imported}
  - {when: no_pip_command, say: Your shell finds no `pip` command}
  - {when: pattern == "no-pip", say: This Python has no working pip}
  - {when: pattern == "no-venv", say: This Python was installed without its support for virtual environments}
  - {when: limit, say: Your setuptools is too new for this package}
  - {when: 'pattern in ("strict-pip", "pip-removed", "pip-internals")', say: Your pip is too new for this install}
  - {when: pattern == "old-poetry", say: Your Poetry is too old for this project}
  - {when: 'pattern in ("old-packaging", "two-distutils")', say: setuptools does not fit the libraries beside it}
  - Your pip or setuptools is too old for this package
diagnosis:
  - {when: kind == "pkg-resources", say: "It came with setuptools until release 82 removed it, so upgrading setuptools will not bring it back."}
  - {when: split_off, say: Debian and Ubuntu ship that part of Python as a package of its own.}
  - {when: older_python and pattern != "imp" and not limit, say: "This release is built with an old setuptools of its own choosing, which cannot run on your Python. Upgrading yours changes nothing."}
  - {when: kind == "distutils", say: setuptools has a copy that takes its place.}
  - {when: pattern == "imp", say: This release was written for older Python versions.}
  - {when: pattern == "imp-importer", say: It uses a part of the import system that Python 3.12 removed.}
  - {when: pattern == "no-setuptools", say: "The package needs it, and since Python 3.12 new environments come without it."}
  - {when: no_pip_command, say: "pip is not installed, or its folder is not on `PATH`."}
  - {when: pattern == "no-pip", say: "The environment was made without pip, as uv's are, or an upgrade of pip was cut short."}
  - {when: pattern == "no-venv", say: Debian and Ubuntu ship that part of Python as a package of its own.}
  - It relies on {{ removed.what }}, which stopped working in setuptools {{ removed.release }}.
  - {when: loose or pattern == "strict-pip", say: A package writes a version or a requirement in a loose form that only older tools accept.}
  - {when: pattern == "pip-removed", say: "The command uses {{ gone }}, which pip has removed."}
  - {when: pattern == "pip-internals", say: "The package imports pip's internals, which have changed since it was written."}
  - {when: pattern == "old-packaging", say: "It prefers an installed `packaging` or `importlib_metadata` to its own copy, and the installed one is too old."}
  - {when: pattern == "two-distutils", say: "Its own `distutils` and the one that came with Python are being mixed."}
  - The project uses a packaging feature that came after the release that you have.
notes:
  - when: limit and isolated and not older_python and not loose
    say: The build gets its own copy of setuptools, so changing the one in your environment is not enough.

remedies:
  - when: build and (older_python or limit)
    goal: {use_wheel: {confirmed: true}}
    examples: ["Python 3.12\nCollecting numpy==1.23.5\n  Getting requirements to build wheel ... error\nAttributeError: module 'pkgutil' has no attribute 'ImpImporter'"]
  - when: older_python and limit
    say: This release needs the tools of its time.
    goal: [{use_python: {at_most: older_python}}, {build_with: {needs: pip<24.1, limits: "{{ limit }}"}}]
    examples: ["Python 3.12\n$ pip install acme\nerror in acme setup command: use_2to3 is invalid."]
  - when: older_python
    goal: {use_python: {at_most: older_python, outdated: traceback.asker if not installing}}
  - when: loose or (limit and isolated) or (pattern == "no-pip" and isolated)
    goal: {build_with: {needs: "{{ 'pip<24.1' if loose else 'pip' if pattern == 'no-pip' else '' }}", limits: "{{ limit or '' }}"}}
  - when: split_off or pattern == "no-venv" or (pattern == "no-pip" and env.distro == "debian" and not env.venv and not env.conda)
    say: "Install it:"
    system_package: {apt: "python{{ '3-pip' if pattern == 'no-pip' else (env.python | minor or 3) ~ ('-distutils' if split_off else '-venv') }}"}
  # ensurepip does nothing while pip is on record.
  - when: part and traceback.frames and not build
    say: "Have the pip that came with Python put yours back:"
    run: python -c "import ensurepip, glob, runpy, sys; sys.path[:0] = glob.glob(ensurepip.__path__[0] + '/_bundled/pip-*') or glob.glob('/usr/share/python-wheels/pip-*'); runpy.run_module('pip', run_name='__main__')" install --force-reinstall pip
    check: python -m pip --version
    examples: ["File \"/env/bin/pip\", line 4, in <module>\n  from pip._internal.cli.main import cli\nModuleNotFoundError: No module named 'pip._internal.cli'"]
  - when: pattern == "no-pip"
    say: "Install the pip that came with Python, and start it as `python -m pip`:"
    run: python -m ensurepip --upgrade
    check: python -m pip --version
  - when: pattern == "imp-importer" and line is like("ImpImporter") and clue.pip_itself
    say: "pip is affected too, so replace it with the copy that came with Python first:"
    run: python -m ensurepip --upgrade
    goal: {require: {requirements: setuptools, newest: true, for_build: true}}
    examples: ["File \"/env/lib/python3.12/site-packages/pip/_vendor/pkg_resources/__init__.py\", line 2164, in <module>\nAttributeError: module 'pkgutil' has no attribute 'ImpImporter'"]
  # On Python 3.12, a pip that still has --install-option fails every install on pkgutil.ImpImporter.
  - when: pattern in ("pip-internals", "old-poetry") or (gone == "--install-option" and not env.python is below("3.12"))
    say:
      - when: pattern == "old-poetry"
        say: Update Poetry with `poetry self update`, or with `pipx upgrade poetry` if pipx installed it, and install again.
      - {when: gone, say: "Follow the project's current instructions, which should use `--config-settings`. This command needs a pip older than 23.1, on Python 3.11 or older."}
      - Use a newer release of the package. If there is none, its `setup.py` has to read its requirements without importing pip.
  - goal:
      require:
        requirements: "{{ limit or data.tools[gone] or data.tools[kind] or data.tools.default }}"
        newest: not limit and pattern not in ("strict-pip", "pip-removed")
        for_build: installing or pattern is like("pip")
check: {say: Run the command that failed again.}
