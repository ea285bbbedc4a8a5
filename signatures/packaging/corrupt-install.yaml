format: 1
title: Files of a package are damaged, missing or mixed
source: >
  The sources of pip and uv; messages of conda, Poetry, glibc's loader and CPython; opencv-python's issues 749 and 867;
  real runs with altered wheels and overlapping OpenCV packages
explains: [extension-not-loaded, module-not-installed]

patterns:
  - id: hash
    regex: >-
      PACKAGES DO NOT MATCH THE HASHES|Hash mismatch for '[\w.-]+|from archive \S+ not found in known hashes|Retrieved
      digest for link .{1,200} not in poetry\.lock|Invalid hashes \(.{1,200}\) for .{1,100} using archive|Bad (md5|sha256) hash
      for package
    confidence: high
    examples:
      - "ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE. If you have updated the package versions, please update the hashes."
      - "Hash mismatch for `torch==2.4.0`"
    counterexamples: ["ERROR: Hashes are required in --require-hashes mode, but they are missing from some requirements."]

  - id: wheel
    regex: >-
      Wheel '[\w.-]+' located at .{1,400} is invalid|has an invalid wheel, |has an invalid package format|wheel is
      invalid: Missing \.dist-info|Failed to
      (unzip wheel|read from zip file)
    unless: No space left|Permission denied|timed? ?out
    confidence: high
    consequence: true
    explains: [dependency-conflict, no-matching-distribution]
    examples:
      - "ERROR: Wheel 'torch' located at /home/dev/torch-2.4.0-cp311-cp311-linux_x86_64.whl is invalid."
      - "Because acme==1.0 has an invalid package format and you require acme==1.0, we can conclude that your requirements are unsatisfiable."
    counterexamples: ["ERROR: acme-1.0-cp39-cp39-win_amd64.whl is not a supported wheel on this platform."]

  - id: archive
    regex: >-
      BadZipFile: |Bad CRC(-32 for file| \(got)|zlib\.error: Error -3|tarfile\.ReadError|Compressed file ended before the
      end-of-stream|Invalid zip file structure|unexpected BufError|Could not find EOCD
    when: clue.installer
    counts: install
    consequence: true
    examples:
      - |
        File "/env/lib/python3.11/site-packages/pip/_internal/operations/install/wheel.py", line 390, in save
        zipfile.BadZipFile: Bad CRC-32 for file 'torch/lib/libtorch_cuda.so'
    counterexamples:
      - |
        File "/env/lib/python3.11/site-packages/numpy/lib/npyio.py", line 444, in load
        zipfile.BadZipFile: File is not a zip file

  - id: conda-cache
    regex: >-
      CondaVerificationError|ChecksumMismatchError|MD5MismatchError|InvalidArchiveError|Found incorrect download: \S+ Aborting
    unless: No space left
    consequence: true
    examples:
      - "CondaVerificationError: The package for pytorch located at /opt/conda/pkgs/pytorch-2.1.0-py3.10_0 appears to be corrupted."
    counterexamples: ["CondaHTTPError: HTTP 000 CONNECTION FAILED"]

  - id: record
    regex: >-
      Cannot uninstall (?P<culprit>[\w.-]+) None|Cannot uninstall (?P<culprit>[\w.-]+) \S+ RECORD file not found|no RECORD file
      was found for (?P<culprit>[\w-]+)|No such file or directory: '[^\n]{1,300}[/\\](?P<culprit>\w+)-[\w.+]+\.dist-info[/\\]+(METADATA|RECORD)|byte in METADATA
      file at path: \S{1,300}[/\\](?P<culprit>\w+)-[\w.+]+\.dist-info|Unable
      to compare versions for (?P<culprit>[\w-]+)\S* need=\S+ found=None
    when: not clue.system_owned
    examples:
      - "ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: '/env/lib/python3.9/site-packages/numpy-1.21.2.dist-info/METADATA'"
    counterexamples:
      - "ERROR: Cannot uninstall PyYAML 6.0, RECORD file not found. Hint: The package was installed by debian."

  - id: damaged-library
    regex: >-
      (-packages[/\\]+(?P<culprit>\w+)[^\s:]{0,200})?\.so[\d.]*: (file too short|cannot read file data|ELF load command (past end
      of file|address/offset not \w+.aligned)|(?P<header>invalid ELF header))|-packages/(?P<culprit>torch)/lib/libtorch_global_deps\.so:
      cannot open
    unless: libcuda\.so|libnvidia-|Is a directory|Error 21
    # A bare module with a bad header may be another system's, but a Linux name or a bundled library is not.
    when: >
      not header or (line is like("-packages|conda") and line is not like("/var/task|/opt/python/")
      and line is like("/lib[\\w+-]+\\.so|linux-gnu\\.so"))
    priority: 1
    examples:
      - "ImportError: /env/lib/python3.10/site-packages/scipy/linalg/_fblas.cpython-310-x86_64-linux-gnu.so: file too short"
      - "ImportError: /env/lib/python3.9/site-packages/torch/lib/libtorch_cpu.so: invalid ELF header"
    counterexamples: ["OSError: /usr/lib/x86_64-linux-gnu/libcuda.so.1: file too short"]

  # auditwheel and delocate put a wheel's libraries into the wheel, with a hash in each name.
  - id: bundled-library
    regex: '\b(?P<library>lib[\w+]{1,40}(-r0)?-[0-9a-f]{8})[\w.-]{0,30}\.so[\d.]*: cannot open shared object'
    when: traceback.failed and not clue.stored_import
    counts: subject
    explains: [system-library-missing]
    examples:
      - |
        File "/env/lib/python3.12/site-packages/zmq/backend/cython/__init__.py", line 6, in <module>
        ImportError: libzmq-2f02442c.so.5.2.5: cannot open shared object file: No such file or directory
    counterexamples: ["File \"/env/lib/python3.12/site-packages/zmq/__init__.py\", line 6, in <module>\nImportError: libzmq.so.5: cannot open shared object file"]

  - id: damaged-source
    regex: 'source code (string )?cannot contain null bytes|bad marshal data|SyntaxError: (?P<cut>unterminated triple-quoted|EOF while scanning triple|unexpected EOF while parsing)'
    when: (traceback.importing or cut and traceback.failed and traceback.frames[-1].function == "<module>") and not clue.stored_import
    counts: subject
    examples:
      - |
        File "/env/lib/python3.12/site-packages/bs4/css.py", line 5, in <module>
          import soupsieve
        File "/env/lib/python3.12/site-packages/soupsieve/__init__.py", line 1
        SyntaxError: unterminated triple-quoted string literal (detected at line 11)
      - |
        File "/env/lib/python3.10/site-packages/sympy/__init__.py", line 74, in <module>
          from .polys import Poly
        ValueError: source code string cannot contain null bytes
    counterexamples:
      - |
        File "/env/lib/python3.10/site-packages/keras/utils/generic_utils.py", line 103, in func_load
          code = marshal.loads(raw_code)
        ValueError: bad marshal data (unknown type code)

  - id: launcher
    regex: >-
      /bin/(?P<culprit>[a-z][\w-]*?)[\d.]*: (cannot execute: required file not found|\S*python[\d.]*: bad interpreter: No such
      file)|/bin/(?P<culprit>[a-z][\w-]*?)[\d.]*: bad interpreter: \S*python[\d.]*: no such file
    when: (packages.providers(culprit) or clue.pipx) and culprit != "python" and not build
    counts: subject
    examples: ["bash: /home/dev/shop/.venv/bin/pytest: /home/dev/old/.venv/bin/python: bad interpreter: No such file or directory"]
    counterexamples: ["bash: /usr/local/bin/shopkit: cannot execute: required file not found"]

  - id: emptied
    regex: cannot import name '(?P<member>[a-z]\w*)' from '(?P<culprit>\w+)' \(unknown location\)
    when: distribution and version
    counts: subject
    consequence: true
    priority: 3
    examples: ["ImportError: cannot import name 'Image' from 'PIL' (unknown location)\npillow==10.4.0"]
    counterexamples: ["ImportError: cannot import name 'load_config' from 'utils' (unknown location)"]

  # Every release of these has the name.
  - id: hollow
    regex: >-
      (?<!initialized )module '(?P<culprit>torch|numpy|tensorflow|pandas|scipy)' has no attribute
      '(?P<member>(?-i:__version__|Tensor|ndarray|DataFrame))\b
    when: member == "__version__" or culprit ~ "." ~ member in ("torch.Tensor", "tensorflow.Tensor", "numpy.ndarray", "pandas.DataFrame")
    counts: subject
    consequence: true
    priority: 3
    examples: ["AttributeError: module 'torch' has no attribute '__version__'"]
    counterexamples: ["AttributeError: module 'numpy' has no attribute 'Tensor'"]

  # OpenCV's four distributions all write to one folder.
  - id: opencv
    regex: >-
      module '(?P<culprit>cv2)(\.\w+)?' has no attribute '(gapi_wip_gst_GStreamerPipeline|_registerMatType|DictValue|imread|__version__)\b|cannot
      import name '_registerMatType' from '(?P<culprit>cv2)
    unless: has been skipped
    counts: subject
    priority: 5
    examples:
      - "AttributeError: partially initialized module 'cv2' has no attribute 'gapi_wip_gst_GStreamerPipeline' (most likely due to a circular import)"
    counterexamples: ["AttributeError: module 'cv2' has no attribute 'imreed'"]

  - id: opencv-removed
    regex: No module named '(?P<culprit>cv2)\b
    when: clue.opencv_listed
    counts: subject
    consequence: true
    priority: 5
    examples: ["$ pip list\nopencv-python 4.9.0.80\n$ python -c 'import cv2'\nModuleNotFoundError: No module named 'cv2'"]
    counterexamples: ["ModuleNotFoundError: No module named 'cv2'"]

  - id: stated
    regex: >-
      Something is wrong with the (?P<culprit>numpy) installation|The '(?P<culprit>scipy)' install you are using seems to be broken|extension
      was built for another version of (?P<culprit>Pillow)
    consequence: true
    examples:
      - "ImportError: Something is wrong with the numpy installation. While importing we detected an older version of numpy"
    counterexamples: ["Something is wrong with the numpy documentation"]

  # An installed package cannot find a part of itself while it is being imported.
  - id: mixed
    regex: >-
      cannot import name '(?P<member>\w+)' from (?P<partly>partially initialized module )?'(?P<culprit>[\w.]*\w)|No module named:?
      '(?P<culprit>\w+(\.\w+)+)|(?<!initialized )module '(?P<culprit>\w+\._\w+)' has no attribute '(?P<member>\w+)|module
      '(?P<culprit>\w+)' has no attribute '(?P<member>\w+__mypyc)|\b_C\.(?P<member>\w+).{0,200}
      ([~^]+ )?AttributeError: 'module' object has no attribute
    unless: is not a package
    # Python also speaks of a circular import when a package's `from . import x` finds no file.
    when: >
      (distribution or packages.providers(top)) and traceback.importing and traceback.asker == top and not clue.stored_import and not clue.by_name
      and culprit is not like("\\._?version$") and member is not like("cuda|c10d")
      and (not partly or (traceback.frames[-1].file == traceback.location and not member | lookup(facts.modules.compiled)))
    counts: subject
    consequence: true
    priority: 1
    examples:
      - |
        File "/env/lib/python3.10/site-packages/scipy/sparse/_base.py", line 5, in <module>
          from scipy._lib._util import copy_if_needed
        ImportError: cannot import name 'copy_if_needed' from 'scipy._lib._util' (/env/lib/python3.10/site-packages/scipy/_lib/_util.py)
      - |
        File "/env/lib/python3.11/site-packages/sqlalchemy/__init__.py", line 12, in <module>
          from . import util as _util
        ImportError: cannot import name 'util' from partially initialized module 'sqlalchemy' (most likely due to a circular import) (/env/lib/python3.11/site-packages/sqlalchemy/__init__.py)
      - |
        File "/env/lib/python3.7/site-packages/torch/__init__.py", line 228, in <module>
          class HalfStorage(_C.HalfStorageBase, _StorageBase):
        AttributeError: module 'torch._C' has no attribute 'HalfStorageBase'
    counterexamples:
      - |
        File "/env/lib/python3.10/site-packages/gensim/matutils.py", line 20, in <module>
          from scipy.linalg import triu
        ImportError: cannot import name 'triu' from 'scipy.linalg' (/env/lib/python3.10/site-packages/scipy/linalg/__init__.py)
      - |
        File "/home/dev/train.py", line 8, in <module>
          torch._C._jit_set_fuser(True)
        AttributeError: module 'torch._C' has no attribute '_jit_set_fuser'

  # pip has the distribution on record in the very folder where Python does not find its module.
  - id: files-gone
    regex: already satisfied:? (?P<culprit>[\w.-]+)\S* in \.?(?P<folder>\S{1,300}-packages)
    when: >
      clue.absent and (facts.modules.distributions.get(clue.absent.module) or clue.absent.module) | lower | replace("_", "-") == culprit | lower | replace("_", "-")
      and (folder | lower) in clue.absent.file | lower and not marker.success
    counts: subject
    examples:
      - |
        Requirement already satisfied: python-dateutil>=2.7.0 in ./.venv/lib/python3.11/site-packages (from arrow) (2.9.0)
        $ python -c "import arrow"
        File "/home/dev/.venv/lib/python3.11/site-packages/arrow/arrow.py", line 33, in <module>
          from dateutil import tz
        ModuleNotFoundError: No module named 'dateutil'
    counterexamples:
      - |
        Requirement already satisfied: python-dateutil>=2.7.0 in /usr/lib/python3/dist-packages (from arrow) (2.9.0)
        $ python -c "import arrow"
        File "/home/dev/.venv/lib/python3.11/site-packages/arrow/arrow.py", line 33, in <module>
          from dateutil import tz
        ModuleNotFoundError: No module named 'dateutil'

clues:
  pipx: has invalid interpreter|/pipx/venvs/\S+/bin/python
  unrecorded: {regex: 'Cannot uninstall [\w.-]+ (?P<version>\d[\w.]*\w)', within: 2}
  absent: File '(?P<file>[^"\n]{1,400})', line \d+, in <module>\s(.{0,200}\s){1,2}ModuleNotFoundError:? No module named '(?P<module>\w+)\b(?![.\w])
  installer: {regex: 'pip[/\\]+(_internal|_vendor|req|wheel)|poetry[/\\]+install|Failed to (extract|download|install)|Installing collected', within: 40}
  system_owned: {regex: 'was installed by (debian|rpm|brew|apk|dnf|conda)', within: 6}
  local_file: {regex: '(^Processing|Looking in links:|--find-links|install .{0,80}-f) (?!http)\S|install (?!http)\S+\.whl|located at (?!\S*(pip-unpack|[Tt]e?mp))', within: 12}
  # A row of `pip list`, on its own line or joined to the next row.
  opencv_listed: '(^|(?<=\d[ ]{1,40}))(?P<flavour>opencv-(contrib-)?python(-headless)?)[ ]+(?P<release>\d+(\.\d+){3})($|(?=[ ]+[\w.-]+[ ]+\d+\.\d))'

let:
  # A file that cannot be compiled gets no frame of its own.
  unreadable: traceback.frames[-1].code | extract("^(?:from|import) ([A-Za-z]\\w*)") if pattern == "damaged-source"
  top: traceback.failed if cut else unreadable if unreadable else culprit.partition(".")[0] if culprit else traceback.failed if library else traceback.asker if pattern == "mixed"
  distribution: >
    facts.modules.distributions.get(top)
    or facts.modules.distributions.values() | select("eq", top | lower | replace("_", "-")) | first
  version: env.version(distribution)
  download: pattern in ("hash", "wheel", "archive")

verdict:
  - {when: pattern == "launcher", say: "The command `{{ culprit }}` starts a Python that is gone"}
  - {when: pattern == "hash", say: A package's file does not match its recorded hash}
  - {when: download, say: A package's archive is damaged or incomplete}
  - {when: pattern == "conda-cache", say: A package in conda's cache is damaged}
  - {when: top == "cv2", say: OpenCV's files are mixed or partly removed}
  - The installed files of `{{ top }}` are damaged or incomplete
  - An installed file is damaged

diagnosis:
  - when: pattern == "launcher"
    say: Its launcher holds the full path of a Python, which has since been moved or removed.
  - when: pattern == "hash"
    say: Most often the download was cut short, or a bad copy is cached. The file may also have been replaced since the hash was recorded.
  - when: download
    say: The installer cannot unpack it. An interrupted download or copy leaves such a file.
  - when: pattern == "conda-cache"
    say: Its download or unpacking was cut short, and conda keeps using that copy.
  - when: top == "cv2"
    say: The `opencv-*` packages all write to the same `cv2` folder, so installing or removing one breaks the others.
  - when: pattern == "record"
    say: The installer's record of it is incomplete, as an interrupted install or removal leaves it.
  - when: pattern == "mixed"
    say: It cannot import `{{ culprit + "." + member if member else culprit }}`, a part of itself. Files of two releases are mixed, or some are gone.
  - when: pattern == "mixed"
    say: Its Python files ask its compiled module for `{{ member }}`, which that lacks. The two come from different releases.
  - when: pattern == "files-gone"
    say: pip has it on record in the folder that Python searches, so it installs nothing, but `{{ clue.absent.module }}` is not there.
  - when: pattern == "emptied"
    say: '"Unknown location" means that Python found a folder of that name without its `__init__.py`, as an interrupted install or removal leaves it.'
  - when: pattern == "hollow"
    say: >
      Every release has `{{ member }}`, so Python most likely found a folder that an interrupted install or removal left
      behind. A file or folder of your own named `{{ culprit }}` has the same effect; if you have one, rename it instead.
  - when: library
    say: A library that its wheel brings along is gone.
  - when: pattern == "stated"
    say: Its own start-up check found files that do not belong together.
  - A file on disk is not what the package shipped, as happens when an install is interrupted or the disk fills up.

remedies:
  - when: pattern == "launcher" and clue.pipx
    say: "Make pipx's environments anew:"
    run: pipx reinstall-all
    examples: ["package cowsay has invalid interpreter /opt/old/bin/python3.12\nbash: /home/dev/.local/bin/cowsay: cannot execute: required file not found"]
  - when: pattern == "launcher"
    goal: {reinstall: culprit}
    then: That writes its launcher anew. If `python` does not start either, make a new environment.
  - when: download and clue.local_file
    say: Delete your local copy of the file that the error names, download it again, and repeat the install.
    then: &keep_the_hash
      - when: pattern == "hash"
        say: If a fresh copy fails the same way, keep the hash and ask whoever publishes the file.
  - when: download
    goal: {download_again: true}
    then: *keep_the_hash
  - when: pattern == "conda-cache"
    say: "Empty the package cache:"
    run: conda clean --all --yes
    retry: true
  - when: pattern == "record" and installing and env.installer in (none, "pip")
    goal: {reinstall: {name: culprit, unrecorded: clue.unrecorded.version or true}}
    examples: ["$ pip install rich==13.9.4\n× Cannot uninstall rich 13.3.1\n╰─> The package's contents are unknown: no RECORD file was found for rich."]
  - when: pattern != "record"
    goal: {reinstall: culprit if pattern == "files-gone" else top}
    check: [{when: top == "cv2", run: 'python -c "import cv2; print(cv2.imread)"'}]
  - say: >
      Delete that package's folders from `site-packages`, including every `.dist-info` folder of its name, and install it
      again from a fresh download.
    examples: ["ERROR: Cannot uninstall shopkit None"]
check: {say: Run the command that failed again.}
