format: 1
title: The package does not support this Python version
source: The messages of pip, uv, Poetry, conda, PyO3 and Numba; typeshed and the standard library of 3.9 to 3.14; the backports' wheels; runs on Python 3.8 to 3.13
explains: [no-matching-distribution, dependency-conflict, module-not-installed, source-incompatible]

patterns:
  - id: declared
    regex: >-
      (Package '(?P<culprit>[\w.-]{1,60})' )?requires a different Python:? (?P<env_python>\d[\d.]+) not in '(?P<needs>[^'"\n]{1,80})|(?P<culprit>[\w.-]{1,60}) requires Python
      '(?P<needs>[^'"\n]{1,80})' but the running Python is (?P<env_python>\d[\d.]*\d)|(?<!Link )requires a different Python\b(?!:? [\d(]| version)
    confidence: high
    examples: ["ERROR: Package 'acme' requires a different Python: 3.13.1 not in '<3.13,>=3.9'"]
    counterexamples: ["Link requires a different Python (3.8.18 not in: '>=3.9'): https://index.example/numpy-2.0.0.tar.gz"]

  # pip lists the skipped releases of every package that it looked at. They count if the requested one is among them.
  - id: skipped-release
    regex: >-
      (?<![\w.])(?P<wanted>\d+(\.\d+){1,3}?)(\.0)* Requires-Python (?P<needs>[^;\n]{1,80}?)(;|\s+ERROR|\n)[\s\S]{0,5000}?satisfies the requirement
      (?P<culprit>[\w.-]+)(\[\S+\])?(<[\w.]+,)?[=>~]=(?P=wanted)(\.0)*(?![.\d+])
    literals: [Requires-Python]
    confidence: high
    priority: 5
    examples:
      - |
        ERROR: Ignored the following versions that require a different python version: 5.0 Requires-Python >=3.10; 5.1 Requires-Python >=3.10
        ERROR: Could not find a version that satisfies the requirement django==5.1 (from versions: 4.1, 4.2)
    counterexamples:
      - |
        ERROR: Ignored the following versions that require a different python version: 1.21.2 Requires-Python >=3.7,<3.11
        ERROR: Could not find a version that satisfies the requirement acme==3.0 (from versions: 1.0, 2.0)

  - id: all-skipped
    regex: >-
      Requires-Python (?P<needs>[^;\n]{1,80}?) (ERROR: )?Could not find a version that satisfies the requirement (?P<culprit>[\w.-]+)\S*
      \(from versions: none\)
    when: not clue.other_packages and not (clue.pinned and not clue.skipped_list.all is like("(^|; )" ~ clue.pinned.version))
    confidence: high
    examples:
      - |
        ERROR: Ignored the following versions that require a different python version: 0.1.0 Requires-Python >=3.10
        ERROR: Could not find a version that satisfies the requirement acme (from versions: none)
    counterexamples:
      - |
        Collecting numpy
        ERROR: Ignored the following versions that require a different python version: 1.21.2 Requires-Python >=3.7,<3.11
        ERROR: Could not find a version that satisfies the requirement acme (from versions: none)

  # The log ends before pip's verdict, so the last release in the list has to exclude the reporter's Python.
  - id: cut-off
    regex: versions that require a different python version:[^\n]{0,8000} Requires-Python (?P<needs>[^;\n]{1,80});
    when: >
      not clue.other_packages and not clue.outcome and (marker.install_complaint or title.install_failure_title)
      and highest and env.python is above("3." ~ highest)
    consequence: true
    examples:
      - title: Cannot install on Python 3.13
        body: "ERROR: Ignored the following versions that require a different python version: 1.0 Requires-Python >=3.9,<3.12; 1.1 Req"
    counterexamples:
      - title: Cannot install on Python 3.11
        body: "ERROR: Ignored the following versions that require a different python version: 1.0 Requires-Python >=3.9,<3.12; 1.1 Req"

  - id: uv
    regex: >-
      the (current|requested) Python version \((?P<env_python>[\d.]+)\) does not satisfy Python ?(?P<needs>[<>=~!][\d.<>=!,*]+)|resolved to Python (?P<env_python>[\d.]+), which is
      incompatible with the \S+ Python requirement:? '(?P<needs>[^`\n]{1,60})|Python version \((?P<env_python>[\d.]+)\) is not compatible with the locked Python
      requirement:? '(?P<needs>[^`\n]{1,60})
    confidence: high
    examples: ["Because the current Python version (3.8.18) does not satisfy Python>=3.10 and django==5.1 depends on Python>=3.10, we can conclude that django==5.1 cannot be used."]
    counterexamples: ["Using Python 3.8.18 environment at: .venv"]

  - id: project-range
    regex: >-
      the requested Python version \((>=(?P<floor>3\.\d+)|[<>=~])[^)]{0,40}\) does not satisfy Python ?(?P<needs>[<>=~!][\d.<>=!,*]+)( and (?P<culprit>[a-z][\w.-]*))?|(- (?P<culprit>[a-z][\w.-]*) )?requires Python (?P<needs>[<>=~!^][\d.<>=!,* ]{1,60}?), so it will
      not be (satisfied|installable) for Python( >=(?P<floor>3\.\d+)[\d.]*,<3)?
    confidence: high
    examples: ["- scipy requires Python <3.13,>=3.9, so it will not be satisfied for Python >=3.13,<4.0"]
    counterexamples: ["scipy requires numpy <2.3, so it will not be installed"]

  - id: poetry
    regex: Python version \(?(?P<env_python>\d[\d.]+)\)? is not (supported|allowed) by the project \((?P<needs>[^)\n]{1,60})\)(?!.{0,200}\n.{0,200}\n?Using python)
    confidence: high
    examples: ["Current Python version (3.13.0) is not allowed by the project (>=3.9,<3.12)."]
    counterexamples:
      - |
        The currently activated Python version 3.8.10 is not supported by the project (^3.10).
        Trying to find and use a compatible version.
        Using python3.10 (3.10.13)

  - id: conda
    regex: >-
      incompatible with the existing python installation in your environment|requires python (?P<needs>[<>=][\w.<>=,*]+), but none of the providers can be
      installed
    examples: ["- package acme-1.0-py310_0 requires python >=3.10,<3.11.0a0, but none of the providers can be installed"]
    counterexamples: ["- package acme-1.0-py310_0 requires libpng >=1.6.43, but none of the providers can be installed"]

  - id: guard
    regex: Cannot install on Python version (?P<env_python>\d[\d.]*\d)(\w*; only versions (?P<needs>\S+) are supported)?
    confidence: high
    examples: ["RuntimeError: Cannot install on Python version 3.12.1; only versions >=3.8,<3.12 are supported."]
    counterexamples: ["Cannot install on Windows"]

  - id: pyo3
    regex: version \((?P<env_python>3\.\d+)\) is newer than PyO3's maximum supported version \((?P<newest>3\.\d+)\)
    confidence: high
    examples: ["error: the configured Python interpreter version (3.13) is newer than PyO3's maximum supported version (3.12)"]
    counterexamples: ["error: failed to run custom build command for `pyo3-ffi v0.21.2`"]

  - id: own-check
    regex: >-
      (Error|Exception):? .{0,60}?(requires Python (version )?(>= ?)?(?P<oldest>3\.\d+)(\.\d+)?(\+| or (later|newer|higher|above|greater))|requires Python (version )?>= ?(?P<oldest>3\.\d+)|Python
      (version )?(>= ?)?(?P<oldest>3\.\d+)(\.\d+)?(\+| or (later|newer|higher|above|greater))? (is )?required|Python (version )?(?P<env_python>[23]\.\d+)(\.\d+)? is (not|no longer) (yet )?supported|Unsupported Python
      version|does not support Python (?P<env_python>[23]\.\d+))|This script does not work on Python (?P<env_python>[23]\.\d+)
    unless: torch\.compile|dynamo|Ignored the following
    counts: subject
    examples: ["RuntimeError: Python version >= 3.9 required.", "ERROR: acme requires Python 3.10 or later"]
    counterexamples: ["RuntimeError: Python 3.11+ not yet supported for torch.compile"]

  - id: removed
    regex: >-
      No module named '(?P<feature>cgi|imghdr|audioop|pyaudioop|aifc|pipes|telnetlib|sndhdr|lib2to3|asyncore|asynchat|smtpd|cgitb|nntplib|xdrlib|crypt|sunau|uu)\b(?![.\w])|module '(collections|inspect|configparser|asyncio|fractions)' has
      no attribute '(?P<feature>(Mutable)?(Mapping|Set|Sequence)|Iterable|Callable|getargspec|formatargspec|SafeConfigParser|coroutine|gcd)\b|cannot import name
      '(?P<feature>(Mutable)?(Mapping|Set|Sequence)|Iterable|Callable|getargspec|formatargspec|SafeConfigParser|gcd)' from '(collections|inspect|configparser|fractions)(?![.\w])|module 'ast' has no attribute '(?P<feature>Str|Num)\b
    counts: subject
    confidence: high
    examples:
      - "ModuleNotFoundError: No module named 'imghdr'"
      - "AttributeError: module 'ast' has no attribute 'Str'"
      - "AttributeError: module 'collections' has no attribute 'MutableMapping'"
    counterexamples: ["ModuleNotFoundError: No module named 'cgi_tools'"]

  # six before 1.16 makes up this module through an importer interface that Python 3.12 no longer calls.
  - id: bundled-six
    regex: No module named '\w[\w.]*\.six\.(?P<feature>moves)
    when: env.python is at_least("3.12") or (not env.python and traceback.asker)
    counts: subject
    explains: [corrupt-install, broken-package, dependency-version-mismatch]
    examples:
      - |
        File "/env/lib/python3.12/site-packages/kafka/codec.py", line 9, in <module>
        ModuleNotFoundError: No module named 'kafka.vendor.six.moves'
    counterexamples: ["File \"/env/lib/python3.9/site-packages/kafka/codec.py\", line 9\nModuleNotFoundError: No module named 'kafka.vendor.six.moves'"]

  # Before 3.11 only lists, dicts and sets were refused.
  - id: dataclass-default
    regex: mutable default <class '(?!collections\.)\w+(\.\w+)+'> for field \w+ is not allowed:? use (?P<feature>default_factory)
    when: clue.installed_frame or not clue.frame
    counts: subject
    examples:
      - |
        File "/env/lib/python3.11/site-packages/acme/configs.py", line 90, in <module>
        ValueError: mutable default <class 'acme.configs.Common'> for field common is not allowed: use default_factory
    counterexamples: ["ValueError: mutable default <class 'list'> for field items is not allowed: use default_factory"]

  - id: added
    regex: >-
      cannot import name '(?P<feature>Literal|Protocol|TypedDict|Annotated|ParamSpec|TypeAlias|TypeGuard|Self|(Not)?Required|Unpack|Never|LiteralString|Concatenate|override|TypeAliasType|TypeIs|ReadOnly|StrEnum|UTC|cache|pairwise)' from
      '(typing|enum|datetime|functools|itertools)\b(?![.\w])|No module named '(?P<feature>tomllib|zoneinfo|graphlib|importlib\.metadata)\b|'(str|functools)' (object )?has no attribute '(?P<feature>removeprefix|removesuffix|cache)\b|\bdataclass\(\) got an unexpected
      keyword argument '(?P<feature>slots|kw_only)\b
    counts: subject
    confidence: high
    examples:
      - "ImportError: cannot import name 'Self' from 'typing' (/usr/lib/python3.10/typing.py)"
      - "ImportError: cannot import name 'Required' from 'typing'"
      - "TypeError: dataclass() got an unexpected keyword argument 'slots'"
    counterexamples: ["ImportError: cannot import name 'Self' from 'typing_extensions'"]

  - id: annotations
    regex: >-
      TypeError:? '(type|ABCMeta)' object is not (?P<feature>subscriptable)|unsupported (?P<feature>operand) type\(s\) for \|:? '(type|types\.GenericAlias|_GenericAlias)' and
      '(type|NoneType)
    when: clue.at_import and (env.python is below(added) or (feature == "operand" and not env.python))
    counts: subject
    examples:
      - |
        File "/env/lib/python3.9/site-packages/acme/io.py", line 8, in <module>
          def load(path: str | None):
        TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'
    counterexamples:
      - |
        File "/env/lib/python3.11/site-packages/acme/io.py", line 8, in <module>
        TypeError: 'type' object is not subscriptable

  # Python shows the line that it cannot parse, and some forms date it.
  - id: new-syntax
    regex: >-
      (\bf["'][^\n]{0,200}\{|file=sys\.std(err|out)|\bdef \w+\([^\n]{0,200}(: \w|\) ->)|\basync def\b|(?P<feature>:=) |\b(?P<feature>match) [\w.()]+:)[^\n]{0,200} (\^+
      )?SyntaxError: invalid syntax|future feature annotations is not defined
    when: >
      env.python is below(added or "3.7") or line is like("future feature")
      or (not env.python and (feature or clue.in_setup))
    counts: subject
    examples:
      - |
        File "setup.py", line 30
          version=f'0.1.{BUILD}',
                               ^
        SyntaxError: invalid syntax
      - "SyntaxError: future feature annotations is not defined"
    counterexamples:
      - |
        File "/env/lib/python3.11/site-packages/acme/io.py", line 30
          name = f'{stem}' suffix
                           ^
        SyntaxError: invalid syntax

  - id: python-2
    regex: Missing parentheses in call to '(print|exec)|No module named '(ConfigParser|urllib2|cStringIO|__builtin__)\b|name '(execfile|unicode|basestring)' is not defined
    when: clue.in_setup
    counts: install
    examples:
      - |
        Collecting acme
        File "/tmp/pip-install-a/acme/setup.py", line 9
        SyntaxError: Missing parentheses in call to 'print'. Did you mean print(...)?
    counterexamples: ["SyntaxError: Missing parentheses in call to 'print'. Did you mean print(...)?"]

  - id: unparsable
    regex: '(?-i:SyntaxError): \S'
    when: traceback.failed and traceback.chain and not traceback.handled and traceback.message is not like("null bytes|Non-ASCII|Non-UTF|unicode error|encoding")
    counts: subject
    fallback: true
    priority: 2
    examples:
      - |
        File "/env/lib/python3.7/site-packages/queuekit/pool.py", line 12
          def start(self, async=False):
        SyntaxError: invalid syntax
    counterexamples:
      - |
        File "/home/dev/pool.py", line 12
          def start(self, async=False):
        SyntaxError: invalid syntax

  # Released code asks Python's own library for a name that this version does not have.
  - id: standard-library
    regex: cannot import name '\w+' from|module '[\w.]+' has no attribute|No module named '\w
    when: >
      traceback.standard and traceback.asker and traceback.frames[-1].origin != "python" and (traceback.wanted_name or "." in traceback.wanted_module) and not traceback.handled
      and not traceback.wanted_module | lookup(data.differs_by_system) and traceback.message is not like("partially|is not a package")
    counts: subject
    fallback: true
    examples:
      - |
        File "/env/lib/python3.12/site-packages/greenio/tls.py", line 20, in <module>
          _wrap = ssl.wrap_socket
        AttributeError: module 'ssl' has no attribute 'wrap_socket'
    counterexamples:
      - |
        File "/home/dev/app.py", line 20, in <module>
        AttributeError: module 'ssl' has no attribute 'wrap_sockte'

clues:
  # pip lists the skipped releases of every project that it has looked at.
  pinned: {regex: 'satisfies the requirement [\w.-]+==(?P<version>\d+)', within: 1}
  skipped_list: {regex: 'require a different python version: (?P<all>[^\n]{1,8000})', within: 1}
  own_need: {regex: '(your project|Because [\w.-]+) depends on (?P<name>[a-z][\w.-]*)', within: 20}
  offered: {regex: '\(from versions: (?P<all>\d[^)]{0,8000})\)', within: 1}
  outcome: Could not find a version|No matching distribution
  frame: {regex: 'File "', within: 16}
  in_setup: {regex: 'setup\.py", line', within: 6}
  other_packages: {regex: '(?-i:Collecting |Requirement already satisfied)', within: 60}
  installed_frame: {regex: '-packages[/\\]\S{1,200}\.py", line \d+, in <module>', within: 16}
  at_import: {regex: 'in <module>', within: 5}

data:
  differs_by_system: {"os os.* signal socket select ctypes errno mmap resource fcntl subprocess sys _* tkinter* distutils* curses* readline": true}
  removed_in:
    gcd: {python: "3.9", use: "3.8"}
    mapping set sequence mutable* iterable callable: {python: "3.10", use: "3.9"}
    getargspec formatargspec coroutine default_factory: {python: "3.11", use: "3.10"}
    safeconfigparser asyncore asynchat smtpd: {python: "3.12", use: "3.11"}
    moves: {python: "3.12", use: "3.11"}
    cgi: {python: "3.13", use: "3.12", backport: legacy-cgi}
    audioop pyaudioop: {python: "3.13", use: "3.12", backport: audioop-lts}
    imghdr: {python: "3.13", use: "3.12", backport: standard-imghdr}
    aifc: {python: "3.13", use: "3.12", backport: standard-aifc}
    pipes: {python: "3.13", use: "3.12", backport: standard-pipes}
    telnetlib: {python: "3.13", use: "3.12", backport: standard-telnetlib}
    sndhdr: {python: "3.13", use: "3.12", backport: standard-sndhdr}
    lib2to3 cgitb nntplib xdrlib crypt sunau uu: {python: "3.13", use: "3.12"}
    str num: {python: "3.14", use: "3.13"}
  added_in:
    "literal protocol typeddict importlib.metadata :=": "3.8"
    annotated cache removeprefix removesuffix zoneinfo graphlib subscriptable: "3.9"
    paramspec typealias typeguard concatenate pairwise operand match slots kw_only: "3.10"
    self required notrequired never literalstring unpack strenum utc tomllib: "3.11"
    override typealiastype: "3.12"
    typeis readonly: "3.13"

let:
  removed: feature | lookup(data.removed_in) if pattern in ("removed", "dataclass-default", "bundled-six") else none
  added: feature | lookup(data.added_in)
  lowest: (oldest or added or needs or ("3.7" if pattern == "new-syntax" else none)) | extract("(?:^|>=|~=|==|\\^) ?3[.]([0-9]+)") | int
  first_refused: needs | extract("< ?3[.]([0-9]+)(?![0-9]|[.][1-9])") | int
  highest: >
    (first_refused - 1 if first_refused else 0)
    or (newest or removed.use) | extract("3[.]([0-9]+)") | int or needs | extract("(?:<=?|==) ?3[.]([0-9]+)") | int
  name: package.name if package else culprit or "The package"

verdict:
  - when: pattern == "standard-library"
    say: "This release of `{{ traceback.asker }}` was written for another Python version"
  - when: pattern == "unparsable"
    say: "This release of `{{ traceback.failed }}` was written for another Python version"
  - {when: pattern == "project-range", say: Your project allows Python versions that a dependency does not support}
  - {when: removed, say: This code was written for an older Python}
  - {when: added, say: "This code needs Python {{ added }} or newer"}
  - {when: pattern == "new-syntax", say: Your Python is too old for this code}
  - {when: pattern == "python-2", say: This release was written for Python 2}
  - "{{ name }} does not support Python {{ env.python | minor }}"
  - "{{ name }} does not support your Python version"
diagnosis:
  - when: pattern == "standard-library"
    say: "It uses a part of `{{ traceback.wanted_module }}` that your Python does not have."
  - when: pattern == "unparsable"
    say: "Your Python cannot parse its source."
  - {when: pattern == "project-range", say: "The dependency needs Python {{ needs }}, and the resolver has to satisfy every version that your project declares."}
  - {when: pattern == "new-syntax", say: The line in the error uses syntax that only newer versions understand.}
  - {when: pattern == "python-2", say: Its `setup.py` does not run on any Python 3.}
  - {when: pattern == "dataclass-default", say: "It gives a dataclass field an unhashable default, which Python refuses since 3.11."}
  - {when: pattern == "bundled-six", say: "It bundles an old copy of `six`, which does not work since Python 3.12."}
  - It uses {{ feature }}, which Python {{ removed.python }} removed.
  - {when: pattern == "annotations", say: "Its type annotations use a form that came with Python {{ added }}."}
  - It uses {{ feature }}, which came with Python {{ added }}.
  - {when: pattern == "skipped-release", say: "The release that you asked for needs Python {{ needs }}, so pip skipped it and then found no match."}
  - {when: pattern == "all-skipped", say: "It needs Python {{ needs }}, so pip skipped every release and then found no match."}
  - This release needs Python {{ needs }}.
  - This release needs Python {{ oldest }} or newer.
  - There is no wheel for your Python, and this release's Rust bindings compile only up to Python {{ newest }}.
  - The release that you asked for was made for other Python versions.

remedies:
  - when: floor and clue.own_need.name == culprit
    goal: {use_wheel: {name: culprit, python: floor, from_index: true, confirmed: true}}
    then: To have the newer release, raise `requires-python` in your `pyproject.toml` to `{{ needs }}` instead.
    examples: ["Because the requested Python version (>=3.9) does not satisfy Python>=3.10 and filelock>=3.20 depends on Python>=3.10, and because your project depends on filelock>=3.20"]
  - when: pattern == "project-range"
    say: Narrow the Python range in your `pyproject.toml` (`requires-python`, or Poetry's `python`) to lie within {{ needs }}, and lock again.
    check: {say: The resolver finishes.}
  - when: removed.backport and not installing
    say: The module has a stand-alone copy.
    goal: {require: "{{ removed.backport }}"}
  - when: (build or pattern in ("declared", "skipped-release")) and not marker.other_source
    goal: {use_wheel: {version: build.version or wanted, offered: clue.offered.all, confirmed: true}}
  - when: not installing and (removed or pattern in ("standard-library", "unparsable"))
    goal: {agree: {module: none, dependent: traceback.asker or traceback.failed}}
    then: If the error stays, use Python {{ removed.use }}.
    examples: ["File \"/env/lib/python3.10/site-packages/urllib3/_collections.py\", line 1, in <module>\nImportError: cannot import name 'Mapping' from 'collections'"]
  - goal: {use_python: {at_most: ("3." ~ highest) if highest, at_least: ("3." ~ lowest) if lowest}}
  - say:
      - {when: pattern == "python-2", say: "Ask for a newer release of that package. If there is none, check that you have the right name, and use its Python 3 successor."}
      - Install a release of the package that supports your Python, or use a Python that this release lists.
check: {say: Run the command that failed again.}
