format: 1
title: The requirements contradict each other
source: The resolvers of pip, uv, Poetry, PDM, Pipenv, conda and mamba, from their source and real runs; pip's "Dependency Resolution"
explains: [module-not-installed]

patterns:
  - id: pip
    regex: package versions have conflicting dependencies|Cannot install \S.{0,300} because these package|The conflict is caused by:|Double requirement given|Some build dependencies for .{1,200} conflict with
    when: not (build.from_index and line is like("Some build dependencies"))
    confidence: high
    examples:
      - |
        ERROR: Cannot install requests==2.31.0 and urllib3==1.20 because these package versions have conflicting dependencies.
        The conflict is caused by:
            The user requested urllib3==1.20
            requests 2.31.0 depends on urllib3<3 and >=1.21.1
    counterexamples: ["CONFLICT (content): Merge conflict in setup.py"]

  # The closing line of every resolver, whatever stopped it.
  - id: unsolved
    regex: >-
      ResolutionImpossible|No solution found when resolving|requirements are unsatisfiable|version solving failed|SolverProblemError|Unable to
      find a resolution|Your dependencies could not be resolved|Could not solve for environment specs|UnsatisfiableError
    consequence: true
    examples:
      - "ERROR: ResolutionImpossible: for help visit the documentation"
      - "So, because app depends on both acme (1.0) and numpy (^2.0), version solving failed."
    counterexamples:
      - |
        × No solution found when resolving dependencies:
        ╰─▶ Because there is no version of requests==2.99 and you require requests==2.99, we can conclude that your requirements are unsatisfiable.

  - id: too-deep
    regex: ResolutionTooDeep|resolution-too-deep|Dependency resolution exceeded maximum depth
    confidence: high
    examples: ["error: resolution-too-deep"]
    counterexamples: ["RecursionError: maximum recursion depth exceeded"]

  - id: contradictory
    regex: >-
      Cannot enrich dependency with incompatible constraints|incompatible versions in the resolved dependencies|Incompatible constraints in requirements
      of|Requirements contain conflicting (URLs|indexes) for package
    confidence: high
    explains: [no-matching-distribution]
    examples: ["Cannot enrich dependency with incompatible constraints: acme (>=2.0) and acme (>=1.0,<1.1)"]
    counterexamples: ["ValueError: incompatible shapes in constraints"]

  # Pipenv joins all the constraints on a name. If the pinned release exists, another of them rules it out.
  - id: pipenv
    regex: find a version that matches \S{1,200}==(?P<pinned>\d[\w.]*),\S{1,200}[\s\S]{0,200}?Tried:.{0,4000}? (?P=pinned)(?![\w.])
    literals: [version that matches]
    confidence: high
    priority: 2
    explains: [no-matching-distribution]
    examples: ["Could not find a version that matches acme==1.0,>=2.0\nTried: 0.9, 1.0, 2.0"]
    counterexamples: ["Could not find a version that matches acme==3.0,>=2.0\nTried: 0.9, 1.0, 2.0"]

  - id: conda
    regex: >-
      specifications were found to be (incompatible with each other|in conflict)|conflicts with any installable versions previously|cannot install both
      \S+ and|Found conflicts! Looking for incompatible packages
    examples: ["└─ libpng 1.6.42** is not installable because it conflicts with any installable versions previously reported."]
    counterexamples: ["Solving environment: done"]

  # pip prints this after installs that succeed, so it counts only where the report is about it.
  - id: afterwards
    regex: >-
      (?<![\w.-])(?P<parent>[\w.-]{1,60}) \d\S{0,30} (requires|has requirement) (?P<demand>[\w.-]{1,60}\S{0,80})(; .{1,120})?, but you('ll)? have (?P<held>[\w.-]+
      \d\S*) which is incompatible
    warning: true
    consequence: true
    when: not marker.success
    examples:
      - title: Dependency conflict on install
        body: "acme 1.2.0 requires numpy<2, but you have numpy 2.1.0 which is incompatible."
    counterexamples:
      - |
        acme 1.2.0 requires numpy<2, but you have numpy 2.1.0 which is incompatible.
        Successfully installed numpy-2.1.0

  - id: setuptools
    regex: pkg_resources\.(Contextual)?VersionConflict|error:? \S+ \d\S* is installed but \S+ is required by
    counts: install
    examples:
      - |
        Processing dependencies for acme==1.0
        $ python setup.py install
        error: urllib3 2.2.1 is installed but urllib3<1.27 is required by {'botocore'}
    counterexamples: ["error: cmake is installed but too old"]

  - id: stale-lock
    regex: >-
      pyproject\.toml changed significantly since (?P<tool>poetry)\.lock was last generated|The lockfile at '(?P<tool>uv)\.lock' needs to be
      updated, but
    unless: Warning
    confidence: high
    examples:
      - pyproject.toml changed significantly since poetry.lock was last generated. Run `poetry lock` to fix the lock file.
      - "error: The lockfile at `uv.lock` needs to be updated, but `--locked` was provided. To update the lockfile, run `uv lock`."
    counterexamples: ["Warning: poetry.lock is not consistent with pyproject.toml."]

  - id: stated
    regex: \b(conflicting (dependencies|requirements)|(dependency|requirements?) conflicts?)\b
    when: line is not like("\\b(no|any|if|maybe|might|possibl\\w+|avoid|following)\\b|\\?") and (marker.install_complaint or title.install_failure_title) and clue.bound and not marker.success
    counts: subject
    consequence: true
    examples: [{title: Dependency conflict on numpy, body: "pip install fails: acme needs numpy<2, and the project pins 2.1."}]
    counterexamples: [{title: Install fails, body: "Maybe a dependency conflict with numpy<2"}]

clues:
  bound: {regex: '\b(needs|requires|wants|pins|depends on) .?[\w.-]+ ?[<>=~]=? ?\d', within: 6}
  requested: {regex: 'The user requested (?P<constraint>\(constraint\) )?(?P<what>[\w.\[\]-]+[=<>~!]\S+)', within: 12}
  depends: {regex: '(?P<who>(?<!\S)[\w.\[\]-]{1,60}( \d\S{0,30}|==\S{1,30}| \(\d[^)]{0,30}\))) depends on (?P<what>[\w.\[\]-]+([=<>~!][^\s;]*[\w*]( and [<>!=]\S+)?| \([^)]{1,60}\)))', within: 12}
  capped: {regex: '(?P<who>(?<!\S)[\w.\[\]-]{1,60} \d\S{0,30}) depends on (?P<what>[\w.\[\]-]+(==|<|~=)[^\s;]*[\w*]( and [<>!=]\S+)?)', within: 12}
  last: {regex: '(?P<who>(?<!\S)[\w.\[\]-]{1,60} \d\S{0,30}) depends on (?P<what>[\w.\[\]-]+[=<>~!][^\s;]*[\w*]( and [<>!=]\S+)?)$(?!\n.{0,100} depends on )', within: 12}

let:
  # pip also lists the requirements that the pin satisfies.
  pin: clue.requested.what | extract("==([0-9.]*[0-9])")
  depends: >
    clue.depends if not pin or pin is not admitted_by(clue.depends.what | replace(" and ", ","))
    else clue.capped if clue.capped and pin is not admitted_by(clue.capped.what | replace(" and ", ","))
    else clue.last if clue.last and pin is not admitted_by(clue.last.what | replace(" and ", ","))
  # The requirement that the reporter wrote and the one that a package declares name the same project.
  own_pin: >
    clue.requested and depends
    and clue.requested.what | extract("^[A-Za-z0-9_.-]+") | lower == depends.what | extract("^[A-Za-z0-9_.-]+") | lower
  constrained: own_pin and clue.requested.constraint

verdict:
  - {when: tool, say: The lock file no longer matches `pyproject.toml`}
  - {when: pattern == "too-deep", say: pip gave up looking for versions that fit together}
  - {when: 'pattern in ("afterwards", "setuptools")', say: Two packages in this environment need different versions of a third}
  - The requirements cannot all be met at once
diagnosis:
  - {when: tool, say: The project's requirements have changed since it was locked.}
  - {when: pattern == "too-deep", say: The requirements leave too many old releases to try.}
  - "{{ parent }} needs {{ demand }}, and the environment has {{ held }}."
  - when: own_pin
    say: "{{ depends.who }} needs {{ depends.what }}, and the install asks for {{ clue.requested.what }}. No version is both."
  - "{{ depends.who }} needs {{ depends.what }}, which cannot be had together with the other requirements."
  - Each version that one requirement allows is ruled out by another, so retrying or upgrading the installer will not help.

remedies:
  - when: tool
    say: "Lock it again:"
    run: "{{ 'uv' if tool == 'uv' else 'poetry' }} lock"
    retry: true
    then: Commit the new lock file.
    check: {say: The install goes through.}
  - when: pattern != "conda"
    goal: {reconcile: {kept: clue.requested.what if constrained}}
    examples: ["$ pip install seaborn==0.13.2 -c limits.txt\nERROR: Cannot install seaborn==0.13.2 because these package versions have conflicting dependencies.\nseaborn 0.13.2 depends on numpy>=1.20\nThe user requested (constraint) numpy==1.19.5"]
  - when: pattern in ("afterwards", "setuptools")
    say: "Install into a new environment, naming all packages in one command so that they are resolved together:"
    venv: true
  - say:
      - when: constrained
        say: >
          {{ clue.requested.what }} comes from a constraints file, given by `-c` or `PIP_CONSTRAINT`. Remove that line
          from it, or choose a release that accepts it.
      - {when: pattern == "too-deep", say: "Give the main packages a recent lower bound (`>=`), so that pip skips their old releases, and install again."}
      - {when: own_pin, say: "Remove the version from {{ clue.requested.what }} in your command or requirements file, so that pip picks one that fits, and install again."}
      - {when: pattern == "contradictory", say: "The project lists that package twice, in ways that exclude each other. Keep one of the two entries, and install again."}
      - >
        Keep the version of the one package that you need most, remove the versions from the others that the error
        names, and install again. If you pinned none, those packages need separate environments.
check:
  - {when: 'env.installer in ("conda", "poetry", "pdm") or pattern in ("conda", "contradictory")', say: The resolver finishes.}
  - {run: python -m pip check, say: finds no broken requirements after the install.}
links:
  - {url: "https://pip.pypa.io/en/stable/topics/dependency-resolution/", title: pip on conflicts, when: 'pattern in ("pip", "too-deep")'}
