format: 1
title: Another file of the same name is imported in place of a module
source: CPython's import system and its messages, from real runs of Python 3.12 and 3.13
explains: [dependency-version-mismatch, module-not-installed, corrupt-install]

patterns:
  - id: traced
    regex: '(?-i:\w(Error|Exception)): \S'
    when: traceback.shadow and not build
    confidence: high
    counts: subject
    examples:
      - |
        File "/home/dev/redis.py", line 3, in <module>
          client = redis.Redis()
        AttributeError: partially initialized module 'redis' has no attribute 'Redis' (most likely due to a circular import)
      - |
        File "/usr/lib/python3.12/tempfile.py", line 45, in <module>
          from random import Random as _Random
        ImportError: cannot import name 'Random' from 'random' (/home/dev/random.py)
    counterexamples:
      - |
        File "/home/dev/shop.py", line 1, in <module>
          import cart
        File "/home/dev/cart.py", line 3, in <module>
          prices = shop.PRICES
        AttributeError: partially initialized module 'shop' has no attribute 'PRICES' (most likely due to a circular import)

  # Without frames to prove it, the name has to be a well-known package's.
  - id: named
    regex: >-
      cannot import name '\w+' from (partially initialized module )?'(?P<module>\w+)' (\(most likely due to a circular import\) )?\((?P<file>[^()\n]{1,300}[/\\](?P=module)\.py)\)|No
      module named '\w+\.[\w.]+'; '(?P<module>\w+)' is not a package
    literals: [cannot import name, is not a package]
    when: (module in facts.modules.distributions or (traceback.standard and not file)) and file is not like("-packages") and (file or module not in data.once_single_files)
    counts: subject
    examples:
      - "ImportError: cannot import name 'OpenAI' from 'openai' (/home/dev/openai.py)"
      - "ModuleNotFoundError: No module named 'torch.nn'; 'torch' is not a package"
      - "ModuleNotFoundError: No module named 'email.errors'; 'email' is not a package"
    counterexamples:
      - "ImportError: cannot import name 'load' from 'utils' (/home/dev/utils.py)"

  # Every Python 3 has these parts.
  - id: lasting-part
    regex: No module named '(?P<module>email|json|logging|xml|http|html|urllib|concurrent|ctypes)\.(errors|utils|message|parser|decoder|handlers|config|etree|client|cookies|entities|parse|request|error|futures|util)'
    when: traceback.asker and env.python is at_least("3.0") and line is not like("is not a package")
    counts: subject
    examples:
      - |
        File "/env/lib/python3.12/site-packages/urllib3/exceptions.py", line 6, in <module>
          from email.errors import MessageDefect
        ModuleNotFoundError: No module named 'email.errors'
    counterexamples: ["File \"/env/lib/python3.12/site-packages/mailkit/send.py\", line 6, in <module>\nModuleNotFoundError: No module named 'email.MIMEText'"]

  # pip says so when it finds a copy on PYTHONPATH, and installs another that is never imported.
  - id: outside
    regex: cannot import name '\w+' from '(?P<module>\w+)[\w.]*' \((?P<file>/[^()\n]{1,300}\.py)\)
    when: clue.outside and file.startswith(clue.outside.folder + "/" + module)
    counts: subject
    examples:
      - |
        Not uninstalling cachetools at /home/dev/libs, outside environment /home/dev/env
        Successfully installed cachetools-6.2.0
        ImportError: cannot import name 'TLRUCache' from 'cachetools' (/home/dev/libs/cachetools/__init__.py)
    counterexamples: ["ImportError: cannot import name 'Cart' from 'shop' (/home/dev/src/shop/__init__.py)"]

  # Python's own modules agree with each other, so one of the two is not Python's.
  - id: inside-python
    regex: (?<!initialized )module '(?P<module>\w+)' has no attribute
    when: traceback.standard and traceback.frames[-1].origin == "python" and traceback.frames[-1].function == "<module>"
    counts: subject
    examples:
      - |
        File "/usr/lib/python3.11/re/__init__.py", line 140, in <module>
          @enum.global_enum
        AttributeError: module 'enum' has no attribute 'global_enum'
    counterexamples:
      - |
        File "/home/dev/app.py", line 14, in <module>
        AttributeError: module 'enum' has no attribute 'global_enmu'

  # Backports for Python 2 and early 3 still install, and hide the newer module when a tool puts site-packages first.
  - id: backport
    regex: '(?-i:\w(Error|Exception)): \S'
    when: backport
    confidence: high
    explains: [python-version-unsupported, packaging-tools-incompatible]
    examples:
      - |
        File "/env/lib/python3.8/site-packages/typing.py", line 1007, in __new__
          self._abc_registry = extra._abc_registry
        AttributeError: type object 'Callable' has no attribute '_abc_registry'
    counterexamples:
      - |
        File "/usr/lib/python3.8/typing.py", line 1007, in __new__
        AttributeError: type object 'Callable' has no attribute '_abc_registry'

clues:
  outside: Not uninstalling \S+ at (?P<folder>/\S+), outside environment

data:
  backports: {typing: typing, enum: enum34, dataclasses: dataclasses, pathlib: pathlib, asyncio: asyncio, argparse: argparse, uuid: uuid}
  # A release of these, or a project of the same name, is one file, so the message does not prove a file of the user's.
  once_single_files: [six, docx, jose, whisper, slugify, multipart, magic, attr, tree, decorator, pyparsing, soundfile, pynvml, markdown, websocket]

let:
  backport: data.backports.get(traceback.failed) if traceback.failed in data.backports and traceback.site is not like("python2") else none
  own_file: traceback.shadow or file
  # Python looks beside the script first, so a standard package can only be hidden from there.
  beside_script: (traceback.frames[0].file | dirname) + "/" + module + ".py" if pattern not in ("inside-python", "lasting-part") and traceback.standard and traceback.frames[0].origin == "own" and traceback.frames[0].file is like("^/")
  to_rename: own_file or beside_script
  renamed: (to_rename[:-3] + "_mine.py") | path if to_rename is like("(?<!__init__)[.]py$")
  folder: own_file | dirname if own_file is like("__init__[.]py$")
  # Python also searches the script's folder, which need not be on PYTHONPATH.
  on_the_path: >
    clue.outside.folder if pattern == "outside"
    else folder | dirname if folder and traceback.frames[0].file | dirname != folder | dirname and traceback.frames[0].file is like("^[/<]")
  name: module or (folder or own_file) | basename | replace(".py", "")

verdict:
  - The installed `{{ backport }}` package hides Python's own `{{ traceback.failed }}`
  - A copy of `{{ name }}` in `{{ folder | dirname }}` is imported in place of the installed one
  - Your own `{{ own_file | basename }}` is imported in place of `{{ name }}`
  - A file of your own is most likely imported in place of `{{ name }}`
diagnosis:
  - {when: backport, say: "It is a backport for old Python versions, and yours has a newer module of that name built in."}
  - {when: folder, say: "Python searches the script's folder and `PYTHONPATH` before the environment's own packages."}
  - Python searches the script's folder first, so a file there hides any package of the same name.
remedies:
  - when: backport
    goal: {replace: {remove: "{{ backport }}"}}
    then: Take it out of your requirements too.
  - when: on_the_path
    goal: {leave_path: on_the_path}
    then: If that folder is not on `PYTHONPATH`, rename `{{ folder }}`.
    examples:
      - |
        File "/home/dev/app.py", line 1, in <module>
        File "/env/lib/python3.12/site-packages/attrs/__init__.py", line 3, in <module>
          from attr import (
        ImportError: cannot import name 'AttrsInstance' from 'attr' (/opt/tools/python/attr/__init__.py)
  - say: "Rename your file:"
    run:
      posix: mv -n {{ to_rename | path }} {{ renamed }}
      powershell: Move-Item {{ to_rename | path }} {{ renamed }}
      cmd: move /-y {{ to_rename | path }} {{ renamed }}
    then: Then use the new name wherever you run or import that file.
  - say:
      - Rename `{{ folder or own_file }}`, and change the imports that mean that file.
      - Look for `{{ name }}.py` or a folder `{{ name }}` beside your script and in the folder that you run it from, and rename it.
check: {say: Run the command that failed again.}
