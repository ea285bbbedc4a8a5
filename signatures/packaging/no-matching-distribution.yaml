format: 1
title: The index has no release that fits this request
source: The source of pip, uv, Poetry, PDM and conda; mamba's messages; the release tables; TensorFlow's wheels; runs of the placeholder packages
explains: [module-not-installed, dependency-conflict]

patterns:
  - id: pip
    regex: >-
      (find a version that (satisfies the requirement|matches)|No matching distributions? found for|find any downloads that satisfy the requirement)
      '(?P<culprit>[a-z0-9][\w.-]*)(\[[\w,-]*\])?(?P<spec>==(?P<wanted>\d[\w.+]*\w|\d)[\w.*]*|[<>~!=][\w.,*+<>~!=]*)?
    when: spec or not clue.discarded
    confidence: high
    examples:
      - "ERROR: Could not find a version that satisfies the requirement acme==2.0 (from versions: 0.9, 1.0)"
      - "ERROR: No matching distribution found for torch==2.1.0+cu118"
      - "ERROR: No matching distribution found for cv2"
    counterexamples:
      - |
        Could not fetch URL https://index.example/simple/six/: There was a problem confirming the ssl certificate - skipping
        ERROR: No matching distribution found for six
      - |
        WARNING: Discarding https://index.example/acme-1.0.tar.gz. Command errored out with exit status 1: python setup.py egg_info
        ERROR: No matching distribution found for acme

  - id: fragment
    regex: >-
      No matching distribution\b|find a version that satisfies|ERROR: Could not find a version\b(?! of)|\(from versions: none\)
    when: not clue.discarded
    examples: [{title: "No matching distribution", body: "I followed the README."}]
    counterexamples: ["ValueError: no matching prior distribution"]

  - id: nightly
    regex: >-
      (?<![\w.-])(?P<culprit>[a-z][\w-]{0,40})==(?P<wanted>[\d.]{3,12}dev20\d{6}(\+[\w.]*\w)?).{0,100} ((is|are) (not|no longer) (present|available|there)|(does not|no
      longer) exists?)
    counts: install
    examples: [{title: "Cannot build the image", body: "The pinned torch==2.5.0.dev20240726 is no longer available."}]
    counterexamples: [{title: "Wrong results", body: "With torch==2.5.0.dev20240726 the fused kernel is not available."}]

  - id: uv
    regex: >-
      there (is no version|are no versions) of (?P<culprit>[\w.-]+)(\S*?(?P<spec>==(?P<wanted>\d[\w.+]*\w)))?|Because (?P<culprit>[\w.-]+) was not found in the
      (package registry|provided package locations)|Because only (?P<culprit>[\w.-]+)([<=]=(?P<newest>\d[\w.+]*)|\S*) is available and (you require|your project depends on|\S+ depends on) (?P=culprit)[=>]
    literals: [no version of, no versions of, was not found in the, is available and]
    when: installing or line is like("Because|we can conclude")
    confidence: high
    examples: ["Because there is no version of requests==2.99 and you require requests==2.99, we can conclude that your requirements are unsatisfiable."]
    counterexamples: ["Sadly there is no version of this model for images."]

  - id: uv-wheels
    regex: >-
      (?<![\w.-])(?P<culprit>[a-z][\w.-]{0,60})(\{[^}]{1,200}\})?(?P<spec>==(?P<wanted>\d[\w.+]*)|[<>]\S{1,40})? (has|have) no (usable wheels|wheels with a matching
      (?P<lacks>Python|platform))|Distribution '(?P<culprit>[\w.-]+)(?P<spec>==(?P<wanted>\d[\w.+]*))?.{0,200} can't be installed because it doesn't have a source distribution or wheel
    confidence: high
    examples: ["Because torch==2.1.0 has no wheels with a matching Python ABI tag (e.g., `cp313`) and you require torch==2.1.0, we can conclude that your requirements are unsatisfiable."]
    counterexamples: ["Because pywin32==306 has no wheels with a matching platform tag (e.g., `manylinux_2_36_x86_64`)"]

  - id: poetry
    regex: >-
      Unable to find (installation )?candidates for (?P<culprit>[\w.-]+)( \((?P<wanted>\d[\w.+]*)\))?|depends on (?P<culprit>[\w.-]+) \([^)\n]{1,60}\) which doesn't match any
      versions|Could not find a matching version of package (?P<culprit>[\w.-]+)|No candidate is found for '(?P<culprit>[\w.-]+)
    confidence: high
    examples:
      - "Unable to find installation candidates for torch (2.5.1)"
      - "Because app depends on acme (^9.0) which doesn't match any versions, version solving failed."
    counterexamples: ["Unable to find installation of Visual Studio"]

  - id: conda
    regex: >-
      Packages?NotFound(InChannels)?Error|ResolvePackageNotFound|NoPackagesFoundError|packages are not available from current|because of: No candidates were found for|nothing provides (requested
      [\w.-]+|(?!__)[\w.-]+ .{0,60}needed by)|does not exist \(perhaps (a typo or )?a missing channel\)
    unless: importlib|No package metadata|\.(el|fc)\d|PackageNotFoundError:? (?!Packages? (missing|not found))|PackageNotFoundError\b(?!:)|missing from the target environment
    confidence: high
    examples:
      - "PackagesNotFoundError: The following packages are not available from current channels:"
      - "- nothing provides requested libgcc-ng 11.2.0**"
    counterexamples: ["importlib.metadata.PackageNotFoundError: No package metadata was found for acme"]

  - id: wheel
    regex: not a supported wheel|(wheel|whl) (is )?not supported on this platform|dependency is incompatible with the current platform
    priority: -5
    examples: ["ERROR: acme-1.0-cp311-cp311-linux_x86_64.whl is not a supported wheel on this platform."]
    counterexamples: ["Building wheel for acme (pyproject.toml) ... done"]

  - id: misnamed
    regex: You tried to install "(?P<culprit>pytorch)|The '(?P<culprit>sklearn)' PyPI package is deprecated|The "(?P<culprit>tensorflow-gpu)" package has been removed|(?P<culprit>tensorflow-gpu)\b[\s\S]{0,600}?python_version>"3\.7
    confidence: high
    examples: ['Exception: You tried to install "pytorch". The package named for PyTorch is "torch"']
    counterexamples: ["You tried to install pyyaml without a compiler."]

  - id: placeholder
    regex: >-
      package you are trying to install is only a placeholder|Didn't find wheel for (?P<culprit>[\w.-]+) \d|This is a special placeholder package|This package is (a placeholder|hosted on the NVIDIA Python Package
      Index)|setup\.py", line \d+, in <module> (raise .{1,40} )?RuntimeError: Bad params
    confidence: high
    examples: ["RuntimeError: Didn't find wheel for tensorrt-llm 0.9.0"]
    counterexamples: ["RuntimeError: Bad params"]

  - id: setuptools
    regex: Could not find suitable distribution for Requirement\.parse\('(?P<culprit>[\w.-]+)|No local packages or (working )?download links found for (?P<culprit>[\w.-]+)
    examples: ["error: Could not find suitable distribution for Requirement.parse('acme>=2')"]
    counterexamples: ["Searching for acme>=2"]

  - id: other-platforms-lock
    regex: >-
      current Python platform is not compatible with the lockfile's supported environments|The (workspace|project) does not support
      '(?P<platform>(linux|osx|win)-\w+)
    confidence: high
    examples:
      - "error: The current Python platform is not compatible with the lockfile's supported environments: `sys_platform == 'linux'`"
      - "× The workspace does not support 'osx-arm64'."
    counterexamples: ["The project does not support Windows."]

  # Nothing has failed: the compiler is at work.
  - id: slow-build
    regex: Building wheels? for (collected packages:? )?'(?P<culprit>[a-z][\w.-]*\w)|\b(pip3? install|installing|building) '(?P<culprit>flash[-_]att\w+)|(Downloading|Using cached) (?P<culprit>[a-z][\w.-]*?)-\d[\w.]*\.tar\.gz(?=([^\n]*\n){1,4}(Getting requirements|Preparing metadata)[^\n]{0,40}\.\.\.(?! ?(done|error)))
    when: clue.endless and (title.install_topic or not title.other_topic or line is like("wheel")) and not clue.built and not marker.install_failed and not marker.success and not marker.build_error and not clue.local and culprit != "collected"
    counts: subject
    fallback: true
    examples: [{title: "Building wheel for flash_attn (setup.py) never finishes", body: It has been running for hours.}]
    counterexamples: [{title: Generation hangs, body: "Building wheel for acme (setup.py) ... done\nSuccessfully installed acme-1.0"}]

  # Whatever stopped the build, a release with a wheel needs none.
  - id: source-build
    regex: >-
      Failed building wheel|Could not build wheels|Failed to (download and )?build\b|did not run successfully|Command errored out|\): Failed|not a problem with poetry|Some build dependencies for
    when: >
      build.package and build.from_index and (build.first_error or line is like("Some build") or (build.version and has_wheels))
      and not clue.forced_build and not package.rebuild
    fallback: true
    examples:
      - |
        Collecting imaging==9.5.0
        Downloading imaging-9.5.0.tar.gz (50.5 MB)
        Getting requirements to build wheel did not run successfully.
        KeyError: '__version__'
      - "× Failed to build `grpcio==1.54.2`\n╰─▶ The build backend returned an error"
    counterexamples:
      - |
        Processing /home/dev/imaging
        Getting requirements to build wheel did not run successfully.
        KeyError: '__version__'

  # `pip freeze` writes, for what conda installed, the folder that it was built in.
  - id: conda-list
    regex: Invalid requirement:? '\w[\w.-]*=\d[\w.]*=\w+'
    confidence: high
    examples: ["ERROR: Invalid requirement: 'toolz=0.12.1=pyhd8ed1ab_0' (from line 4 of env.txt)"]
    counterexamples: ["ERROR: Invalid requirement: 'toolz=0.12.1'"]

  - id: exported-path
    regex: >-
      (No such file or directory:?|Distribution not found at:?) '\S{0,200}?(conda-bld|croot|feedstock_root|[/\\]tmp[/\\]+build[/\\]+80754af9|[/\\]ci\w{0,10})[/\\]\S{0,200}[/\\]work\b
    confidence: high
    counts: install
    examples: ["ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: '/croot/certifi_1690232220950/work/certifi'"]
    counterexamples: ["ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: '/home/dev/work/certifi'"]

clues:
  built: {regex: 'Building wheel for .{1,100}(\.\.\. done|status .done)', within: 0}
  endless: >-
    \b(never (finish|end|complet)\w*|(takes?|taking|took) (forever|hours|ages|(too|so|very|a very) long|a long time)|(for|over|than|after) (\w+ ){0,2}hours?\b|stuck|hang(s|ing)?\b|freezes|no progress)|卡住|卡在|很久
  listed_in: '(install|from) -r requirements\.txt'
  local: Obtaining file:|Processing [./]|pip3? install (-\S+ )*\.(\s|$)|Building editable
  forced_build: --no-binary|FORCE_BUILD|CMAKE_ARGS
  # Releases exist, and each failed to build.
  discarded: {regex: 'Discarding .{0,600}Command errored out', within: 4}
  offered: {regex: '\(from versions: ((?P<all>(?P<first>\d[\w.+]*)([^)]{0,8000} (?P<last>\d[\w.+]*))?)|(?P<nothing>none|))\)', within: 1}
  parent: {regex: 'satisfies the requirement [^(\n]{1,200}\(from (?!versions|-r)(?P<name>[\w.-]+)', within: 1}
  index: {regex: '(Looking in indexes:|--index-url|pip3? install .{0,200} -i) https?://[^\s,]+(?!\S*,)', within: 30}
  no_index: {regex: '--no-index\b', within: 30}
  torch_index: download\.pytorch\.org/whl
  build_index: {regex: 'download\.pytorch\.org/whl/(?P<build>cu\d+|rocm[\d.]+)', within: 30}
  other_pythons: {regex: 'following Python (ABI|implementation) tags?: .{0,300}cp3(?P<minor>\d+)', within: 8}
  tag: '(Using cached|Downloading) \S+-cp3(?P<minor>\d+)-cp3|tag \(e\.g\., .cp3(?P<minor>\d+)|using CPython 3\.(?P<minor>\d+)'
  conda_platform: 'Platform ?: (?P<name>(osx|win|linux)-\w+)'
  cuda_package: {regex: '(- |requested |└─ |├─ )(\w+::)?(pytorch-cuda|cudatoolkit|cudnn|cuda-\w+)', within: 25}
  exported: {regex: 'libgcc-ng|libstdcxx-ng|ld_impl_linux|vs2015_runtime|\w==?[\d.]+=(py\d+)?h[0-9a-f]{7}', within: 25}
  wheel: {regex: '-(?P<tags>(cp|py|pp)\d+-\w+-[\w.]+)\.whl', within: 1}

data:
  # Names that people ask for, and the distribution that they mean.
  meant:
    cv2 opencv: opencv-python
    pil: pillow
    yaml: PyYAML
    sklearn: scikit-learn
    skimage: scikit-image
    pytorch: torch
    tensorflow-gpu: tensorflow
    faiss: faiss-cpu
    win32api win32com win32gui: pywin32
  # What no other release or Python would mend, by the pattern or by what was asked for.
  advice:
    exported-path: "Delete the ` @ file:///…` part of each such line, and install again. To write a usable file, use `pip list --format=freeze`."
    conda-list: "Give that file to conda, as `conda create --name NAME --file FILE`."
    other-platforms-lock: "Add your platform to the project's list (`tool.uv.environments` for uv, `pixi workspace platform add` for pixi), and lock again."
    conda: >-
      Remove the build strings (a line's second `=` and what follows) from the environment file; `conda env export --no-builds`
      writes one without them. Delete the listed packages that belong to another system, loosen the versions of the rest, and add `-c conda-forge`. Install with pip the Python packages that conda still does not find.
    placeholder: Install with the Python version, the system and the `--extra-index-url` that the package's install guide names.
    nightly: Replace the pin with a stable release or a current nightly. If the pin is in a project's own files, update your copy of that project.
    file: Put `-r` before the file's name, as in `pip install -r requirements.txt`.
    standard: Remove it from your command or requirements file, and install again.
  not_packages:
    os sys re json math time random pickle csv collections itertools subprocess threading sqlite3 tkinter urllib hashlib: part of Python itself
    pkg_resources pkg-resources: a part of setuptools, which `pip freeze` once listed by mistake on Debian and Ubuntu
    requirements.txt: a file of requirements, which pip reads only after `-r`
  # PyTorch's indexes that get no new releases, and the newest Python that their last one has on Linux and Windows.
  closed_indexes: {cu113 cu116: "3.10", cu117: "3.11", cu121: "3.12", cu118 cu124: "3.13"}

let:
  has_wheels: build.package | lower | replace("_", "-") in facts.modules.distributions.values()
  name: package.name if package else culprit
  python: env.python | minor or ("3." ~ clue.tag.minor if clue.tag else none)
  provider: facts.modules.distributions.get(culprit)
  by_import_name: provider if provider and provider | lower | replace("_", "-") != culprit | lower | replace("_", "-") and culprit not in facts.modules.distributions.values() and not package
  meant: (culprit | lookup(data.meant) or by_import_name) if pattern == "misnamed" or not (clue.offered.first or wanted) else none
  not_a_package: culprit | lookup(data.not_packages)
  nightly: wanted is like("dev20[0-9]{6}")
  newest: newest or clue.offered.last or clue.offered.first
  # The torch release that the request stands for.
  torch: >
    none if nightly or not wanted else compat.torch_release(wanted) if culprit == "torch"
    else compat.torch_release(package.torch_for(wanted)) if package.name in ("torchvision", "torchaudio") else none
  label: wanted | extract("[+](.+)")
  labelled_build: compat.variants(torch, env.os, env.arch) | select("eq", label) | first
  pythons: compat.torch_pythons(torch, env.os, env.arch)
  any_torch: culprit in ("torch", "torchvision", "torchaudio") and not wanted and not clue.offered.first
  closed_at: clue.build_index.build | lookup(data.closed_indexes) if any_torch else none
  top_python: >
    pythons | last or closed_at or ("3." ~ clue.other_pythons.minor if clue.other_pythons else none)
    or (package.last_python(wanted) if wanted and not nightly else none)
  # The index lists only what this Python can install, so a list that starts later shows a newer Python.
  python_too_new: top_python and (python is above(top_python) if python else clue.offered.first | minor is above(wanted | minor))
  python_too_old: pythons and python is below(pythons | first)
  intel_mac: torch is at_least("2.3") and env.os == "macos" and (env.arch == "x86_64" or (newest | version) == "2.2.2")
  gpu_build_on_mac: (label is like("^(cu|rocm)") or (any_torch and clue.build_index)) and env.os == "macos"
  wrong_index: labelled_build and not clue.torch_index

verdict:
  - {when: pattern == "conda-list", say: "That requirements file is in conda's format, not in pip's"}
  - when: pattern == "exported-path"
    say: "The requirements file points at folders of the machine that built its packages"
  - when: pattern == "other-platforms-lock"
    say: "The project's lock file was solved for other platforms than yours"
  - when: pattern == "slow-build"
    say: "No wheel of {{ name }} fits your set-up, so it is being compiled"
  - when: pattern == "source-build"
    say: "No wheel of {{ build.package }} fits your Python and system, and building it from source failed"
  - {when: meant, say: "{{ culprit }} is not the name to install; `{{ meant }}` is"}
  - {when: not_a_package, say: "{{ culprit }} is not a package"}
  - {when: nightly, say: "That nightly build of {{ name }} is not on the index"}
  - {when: gpu_build_on_mac, say: "There is no GPU build of {{ name }} for macOS"}
  - {when: intel_mac, say: "There is no {{ name }} {{ wanted }} for Intel Macs"}
  - {when: python_too_new and closed_at, say: "PyTorch's {{ clue.build_index.build }} index has no wheels for Python {{ python }}"}
  - {when: python_too_new or python_too_old, say: "{{ name }} {{ wanted }} has no wheel for Python {{ python }}"}
  - {when: python_too_new, say: "{{ name }} {{ wanted }} has no wheel for a Python as new as yours"}
  - {when: wrong_index, say: "{{ name }} {{ wanted }} is on PyTorch's own index, not the default one"}
  - {when: pattern == "conda", say: Your conda channels do not have these packages for your platform}
  - {when: pattern == "wheel", say: That wheel was built for another Python or platform}
  - {when: pattern == "placeholder", say: "The installer found no wheel for your system, and fell back on a placeholder"}
  - {when: 'pattern in ("pip", "uv") and spec', say: "The index has no {{ culprit + spec }} for your Python and system"}
  - "The index has no {{ name }} {{ wanted }} for your Python and system"
  - {when: pattern != "fragment", say: "The index has no release of {{ name }} for your Python and system"}
  - The index has no release that fits your Python and system
diagnosis:
  - when: pattern == "conda-list"
    say: "`conda list --export` writes `name=version=build`, which pip cannot read."
  - when: pattern == "exported-path"
    say: "It was written by `pip freeze` in a conda environment, which gives `name @ file:///…` for everything that conda installed."
  - when: pattern == "other-platforms-lock"
    say: "The project lists the platforms that it is locked for, and the installer refuses any other."
  - when: pattern == "slow-build"
    say: "Nothing has failed. pip shows no progress while it compiles, and a large package can take hours."
  - when: pattern == "source-build"
    say: "The installer compiles a package only when it finds no wheel, and the error comes from that build."
  - {when: meant, say: The project is published under another name than the one that was asked for.}
  - It is {{ not_a_package }}.
  - {when: nightly, say: "Nightly builds are deleted after a while, so a pin to one stops working."}
  - {when: gpu_build_on_mac, say: "`+cu` and `+rocm` builds exist for other systems only."}
  - {when: intel_mac, say: "torch 2.2.2 is the last release for x86_64 macOS, which includes an Intel Python on Apple silicon."}
  - {when: pythons and (python_too_new or python_too_old), say: "Its wheels are for Python {{ pythons | first }} to {{ top_python }}."}
  - {when: closed_at, say: "That index gets no new releases, and Python {{ closed_at }} is the newest that it fully covers."}
  - {when: python_too_new, say: "Its wheels stop at Python {{ top_python }}."}
  - {when: wrong_index, say: "Builds with a label such as `+{{ labelled_build }}` are published only there."}
  - {when: pattern == "conda" and clue.cuda_package and env.os == "macos", say: "The list includes CUDA packages, which do not exist for macOS."}
  - {when: pattern == "conda" and clue.exported, say: The environment file pins builds and system libraries of the machine that it was exported on.}
  - {when: pattern == "conda", say: "Those names or versions are in another channel, or were never built for {{ clue.conda_platform.name or 'this platform' }}."}
  - {when: pattern == "wheel", say: "Its name says {{ clue.wheel.tags }}, and the Python that runs the installer does not accept those tags."}
  - {when: pattern == "wheel", say: The tags in its file name are not among those that the installer's Python accepts.}
  - {when: pattern == "placeholder", say: "The real wheels are on the vendor's own index, for a few Python versions and systems only."}
  - {when: package and not package.on_default_index, say: "{{ package.name }} is not published on the default index."}
  - {when: clue.offered.last, say: "The releases that you can install run from {{ clue.offered.first }} to {{ newest }}, and none meets the request."}
  - {when: clue.offered.first, say: "The only release that you can install is {{ newest }}."}
  - The newest release there is {{ newest }}.
  - when: torch is at_least("2.3")
    say: Its wheels are for 64-bit Python {{ pythons | first }} to {{ top_python }}, and there are none for Intel Macs or Alpine.
  - {when: torch, say: "Its wheels are for 64-bit Python {{ pythons | first }} to {{ top_python }}."}
  - Its wheels stop at Python {{ top_python }}.
  - {when: lacks == "Python", say: "It has wheels, but only for other Python versions."}
  - {when: lacks or pattern == "uv-wheels", say: "It has wheels, but none for this combination of Python, system and processor."}
  - {when: clue.no_index, say: "With `--no-index`, only the files that you point to are considered, and none of them fits."}
  - {when: wanted and not clue.offered, say: "That version was never published, or has no wheel for this Python and system."}
  - "Either its wheels are for other Python versions or systems, or the index does not have that name at all."
notes:
  - "{{ clue.parent.name }} is what asks for it."

remedies:
  - when: meant
    goal: {replace: {requirement: "{{ meant }}", remove: "{{ culprit }}", refused: true}}
    examples: ["$ pip install dateutil\nERROR: No matching distribution found for dateutil"]
  - when: pattern == "exported-path" and clue.listed_in and env.os != "windows" and not env.dockerfile
    say: "Cut those folders off the lines. This keeps the old file as `requirements.txt.bak`, and does nothing if that exists:"
    run: {posix: "test ! -e requirements.txt.bak && sed -i.bak 's| @ file:.*/work.*||' requirements.txt"}
    retry: true
    then: To write a usable file next time, use `pip list --format=freeze`.
    examples: ["$ pip install -r requirements.txt\nERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: '/croot/idna_1666125576474/work'"]
  - when: not_a_package and clue.listed_in and culprit is not like("txt$")
    goal: {replace: {remove: "{{ culprit }}", refused: true}}
    examples: ["$ pip install -r requirements.txt\nERROR: No matching distribution found for pkg_resources==0.0.0"]
  - when: pattern in data.advice or not_a_package or nightly
    say: "{{ data.advice[pattern] or data.advice['nightly' if nightly else 'file' if culprit is like('txt$') else 'standard'] }}"
  - when: culprit in ("torch", "torchvision", "torchaudio")
    goal: {find_torch: {name: culprit, version: wanted, index: clue.build_index.build, has_index: clue.torch_index, python: python, newest: newest}}
    examples: ["$ pip install torch==2.1.0+cu118\nERROR: No matching distribution found for torch==2.1.0+cu118"]
  - when: pattern in ("source-build", "slow-build") or build.from_index
    say: {when: pattern == "slow-build", say: "Let the build finish, or skip it with a prebuilt wheel."}
    goal: {use_wheel: {confirmed: pattern == "slow-build" and not package}}
  - when: pattern != "fragment" and not (clue.index and not clue.offered.first)
    goal:
      use_wheel:
        name: culprit
        version: wanted
        requirement: (culprit + spec) if spec else (culprit + "==" + wanted) if wanted
        required_by: "[clue.parent.name] if clue.parent"
        python: python
        offered: clue.offered.all if not clue.index
        confirmed: true
  - when: python_too_new or python_too_old
    goal: {use_python: {at_most: top_python}}
    examples: ["Python 3.12\n$ pip install tensorflow==2.10.0\nERROR: No matching distribution found for tensorflow==2.10.0"]
  - when: package.uses_torch and not package.on_default_index and not wanted and pattern not in ("fragment", "slow-build")
    goal: {provide_module: package.name}
    examples: ["$ pip install detectron2\nERROR: No matching distribution found for detectron2"]
  - when: pattern in ("source-build", "slow-build")
    say: >
      Use a release of {{ build.package or name }} that has a wheel for your Python and system, or a Python that this release has wheels
      for.{{ " Otherwise let the build finish; `-v` shows its progress." if pattern == "slow-build" else "" }}
    examples: [{title: "Building wheel for acme-ops (setup.py) never finishes", body: It has been running for hours.}]
  - when: newest or (clue.index and clue.offered and not clue.no_index and not torch)
    say:
      - Use a Python version and system that {{ clue.parent.name }} supports, or a release of it that accepts {{ name }} {{ newest }}.
      - Ask for a version that is available, such as {{ newest }}.
      - >
        The install used another index than the default one, and that index may not carry this package. Install it
        without that setting; `python -m pip config list` shows it, if it is not in your command.
    examples: ["ERROR: Could not find a version that satisfies the requirement shopkit==2.0 (from versions: 0.9, 1.0)"]
  - say:
      - {when: pattern == "wheel" and python, say: "Choose the file with `cp{{ python | replace('.', '') }}` in its name, for the platform that this prints:"}
      - {when: pattern == "wheel", say: "Choose the file for the Python and the platform that this prints, or use the Python that the wheel names:"}
      - "Check the name's spelling, and use a 64-bit Python that the wheels on the project's page cover. This shows what they have to match:"
    run: python -c "import sys, sysconfig; print(sys.version, sysconfig.get_platform())"
check: {say: The install gets past this requirement.}
links:
  - {url: "https://pytorch.org/get-started/previous-versions/", title: PyTorch's builds by release, when: torch}
