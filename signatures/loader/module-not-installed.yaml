format: 1
title: A package is not installed for the Python that runs
source: CPython's importlib; the dependency checks of transformers, pandas and pkg_resources; real runs with two environments

patterns:
  - id: absent
    regex: No module named:? '(?P<culprit>google\.protobuf|[a-z]\w*)\b(?![.-]\w|\.\.)
    # xformers names the optional Triton in this way, and goes on.
    unless: is not a package|Error caught was
    when: >
      (known or (seen_installed or needed_by or tried_after_install or expected_from_install) and not clue.stored_import)
      and not someone_elses and not clue.in_build and not no_import_name and not (traceback.wanted_module or "").endswith("." ~ culprit)
    counts: subject
    consequence: true
    examples:
      - "ModuleNotFoundError: No module named 'yaml'"
      - "ImportError: No module named torch"
      - "/usr/bin/python3: No module named vllm"
      - |
        File "/env/lib/python3.11/site-packages/plotkit/draw.py", line 3, in <module>
          import svgpathkit
        ModuleNotFoundError: No module named 'svgpathkit'
      - "After installing the requirements, the demo stops with ModuleNotFoundError: No module named 'svgpathkit'"
    counterexamples:
      - "ModuleNotFoundError: No module named 'utils'"
      - "ModuleNotFoundError: No module named 'beautifulsoup4'"
      - "I installed the requirements. Could you upload the missing file? ModuleNotFoundError: No module named 'resnet_ibn'"
      - "ModuleNotFoundError: No module named 'torch.nn'; 'torch' is not a package"
      - |
        File "/env/lib/python3.11/site-packages/torch/serialization.py", line 1415, in find_class
          return super().find_class(mod_name, name)
        ModuleNotFoundError: No module named 'backbones'
      - |
        Getting requirements to build wheel did not run successfully.
        ModuleNotFoundError: No module named 'torch'

  # Python 2 prints the name unquoted, from the first part that is missing.
  - id: absent-in-python-2
    regex: (?-i:ImportError):? No module named (?P<culprit>[a-z]\w*)\.\w
    when: known and not someone_elses and not clue.in_build and not clue.stored_import and env.python is not at_least("3")
    counts: subject
    consequence: true
    priority: 1
    examples: ["ImportError: No module named skimage.io"]
    counterexamples: ["ModuleNotFoundError: No module named 'skimage.io'"]

  # A launcher does nothing but import the package that it was installed with.
  - id: own-command
    regex: No module named:? '(?P<culprit>[a-z]\w*)
    when: command and not known and not packages.providers(culprit) and not culprit | lookup(data.local_names) and not someone_elses and not clue.in_build
    counts: subject
    consequence: true
    priority: 1
    examples:
      - |
        File "/env/bin/voxmesh", line 5, in <module>
          from voxkit.cli import main
        ModuleNotFoundError: No module named 'voxkit.cli'
    counterexamples:
      - |
        File "/home/dev/bin/train.py", line 5, in <module>
          from voxkit.cli import main
        ModuleNotFoundError: No module named 'voxkit.cli'

  # A folder without __init__.py imports as an empty package when the real one is absent.
  - id: bare-folder
    regex: cannot import name '(?P<wanted>[a-z]\w*)' from '(?P<culprit>\w+)' \(unknown location\)
    when: (known or seen_installed) and not env.version(distribution or culprit)
    counts: subject
    consequence: true
    priority: 2
    examples: ["ImportError: cannot import name 'LLM' from 'vllm' (unknown location)"]
    counterexamples: ["ImportError: cannot import name 'load_config' from 'utils' (unknown location)"]

  - id: metadata
    regex: >-
      The '(?P<culprit>[a-z][\w.-]*)[^\s'"]{0,60}' distribution was not found and is required|(No package metadata was
      found for|metadata\.PackageNotFoundError:) '(?!(The|No)\b)(?P<culprit>[a-z][\w.-]*\w)
    when: not someone_elses and not clue.in_build
    consequence: true
    examples:
      - "importlib.metadata.PackageNotFoundError: No package metadata was found for bitsandbytes"
      - "pkg_resources.DistributionNotFound: The 'tqdm>=4.27' distribution was not found and is required by the application"
    counterexamples: ["pkg_resources.DistributionNotFound: The 'pip==9.0.1' distribution was not found and is required by the application"]

  - id: stated
    regex: >-
      requires the '(?P<culprit>[\w-]+)' library but it was not found|packages that were not found in your
      environment:? '(?P<culprit>\w+)|the package '(?P<culprit>[\w-]+)' seems to be not installed|Missing optional
      dependency '(?P<culprit>[\w-]+)|requires (?P<culprit>Accelerate):? 'pip install|Unable to import required
      dependencies: (?P<culprit>\w+): No module|ImportError: 'Import (?P<culprit>[\w-]+)' failed\. .{0,200}?Use pip|Could not import
      (?P<culprit>[\w-]+) python package\.|requires the latest version of (?P<culprit>bitsandbytes)|is now a separate project
      (?P<culprit>\w+)
    counts: subject
    consequence: true
    examples:
      - "ImportError: AutoModel requires the PyTorch library but it was not found in your environment."
      - "ImportError: FlashAttention2 has been toggled on, but it cannot be used due to the following error: the package flash_attn seems to be not installed."
      - "ImportError: Missing optional dependency 'openpyxl'.  Use pip or conda to install openpyxl."
      - "ImportError: `Import openpyxl` failed.  Use pip, conda, or your preferred package management tool to install the openpyxl package."
    counterexamples:
      - title: Generation is slow
        body: "WARNING: Missing optional dependency 'numexpr'."

  - id: asked-for
    regex: >-
      (ImportError|ModuleNotFoundError|RuntimeError): ('(?P<culprit>[\w-]+)' (package |library |module )?(is not installed|is required (for|to)|must
      be installed)|(Please|You need to|You must) install (the )?'(?P<culprit>[\w-]+)\b(?!'\s*[<>=]))|(ImportError|ModuleNotFoundError):
      .{0,160}?\b(?P<hint>(pip|how to) install|requires( either)?) '(?P<culprit>[a-z][\w-]*+)(?!'\s*[<>=\[\d])
    unless: version|correctly|properly|upgrade|No module named
    when: (distribution or package if hint else known) and not clue.in_build
    counts: subject
    consequence: true
    examples:
      - "ImportError: Please install sentencepiece to use this tokenizer."
      - "RuntimeError: xformers is not installed"
      - "ImportError: Loading a GPTQ quantized model requires optimum (`pip install optimum`)"
      - "ImportError: 'NeighborSampler' requires either 'pyg-lib' or 'torch-sparse'"
    counterexamples: ["RuntimeError: ffprobe is not installed", "ImportError: Keras requires TensorFlow 2.2 or higher."]

  # The index has an unrelated project under the module's name.
  - id: namesake
    regex: >-
      cannot import name '(?P<member>\w+)' from '(?P<culprit>\w+)|module '(?P<culprit>\w+)' has no attribute '(?P<member>\w+)|No module named
      '(?P<member>\w+)|(?P<member>Class advice) impossible in Python3|Missing parentheses in (?P<member>call) to
    when: namesake
    counts: subject
    priority: 6
    explains: [dependency-version-mismatch, corrupt-install, python-version-unsupported]
    examples:
      - "from apex import amp\nImportError: cannot import name 'UnencryptedCookieSessionFactoryConfig' from 'pyramid.session' (unknown location)"
      - "AttributeError: module 'jwt' has no attribute 'encode'"
      - |
        File "/env/lib/python3.12/site-packages/docx.py", line 30, in <module>
          from exceptions import PendingDeprecationWarning
        ModuleNotFoundError: No module named 'exceptions'
    counterexamples:
      - "ImportError: cannot import name 'UnencryptedCookieSessionFactoryConfig' from 'pyramid.session'"
      - "AttributeError: module 'jwt' has no attribute 'encoed'"

  # Any failure of a module that is known to have a namesake, once the report shows that namesake.
  - id: listed-namesake
    regex: '(?-i:\w(Error|Exception)): \S'
    when: impostor and namesake
    priority: 5
    explains: [dependency-version-mismatch, corrupt-install, python-version-unsupported]
    examples:
      - "Successfully installed telegram-0.0.1\nImportError: cannot import name 'Update' from 'telegram'"
      - "File \"/env/lib/python3.12/site-packages/slugify.py\", line 24, in slugify\nNameError: name 'unicode' is not defined"
    counterexamples: ["Successfully installed python-telegram-bot-13.0\nImportError: cannot import name 'Application' from 'telegram'"]

  # These top-level names are shared by many distributions, each of which brings one part.
  - id: namespace-part
    regex: >-
      No module named:? '(?P<part>(?!google\.(protobuf|colab))(google(\.cloud)?|azure|zope|ruamel|jaraco|backports)\.[a-z]\w*)\b(?!\.\w)|cannot
      import name '(?P<leaf>[a-z]\w*)' from '(?P<namespace>google(\.cloud)?|azure|zope|ruamel|jaraco|backports)' \(unknown location
    unless: is not a package
    when: not clue.in_build and not clue.stored_import
    counts: subject
    consequence: true
    examples: ["ModuleNotFoundError: No module named 'google.generativeai'", "ImportError: cannot import name 'genai' from 'google' (unknown location)"]
    counterexamples: ["ModuleNotFoundError: No module named 'google.protobuf.internal.builder'"]

  # An installed package stops with its own words for an optional dependency that is absent.
  - id: extra-absent
    regex: >-
      (Import|ModuleNotFound|Runtime)Error:? .{0,200}?((package|library|module|dependency)' (is |was )?not (installed|found)|to be installed|\bpip
      install '[\w-]+\[|separate (project|package))
    unless: version|correctly|properly|upgrade|cuda|driver|compil|binary|executable|\.so\b|PATH
    when: traceback.failed and traceback.deliberate and not build and (traceback.exception != "RuntimeError" or line is like("to be installed|pip install"))
    counts: subject
    fallback: true
    priority: 1
    examples:
      - |
        File "/env/lib/python3.11/site-packages/httpx/_transports/default.py", line 179, in __init__
          raise ImportError(
        ImportError: Using SOCKS proxy, but the 'socksio' package is not installed.
    counterexamples: ["RuntimeError: The kernel module was not found"]

  # The module may be the reporter's own, or the name a slip, unless a trusted project's wheel has it.
  - id: in-another-wheel
    regex: >-
      No module named:? '(?P<culprit>[a-z]\w*(\.\w+)*)|cannot import name '(?P<member>\w+)' from '(?P<culprit>[\w.]*\w)|(?<!initialized
      )module '(?P<culprit>[\w.]*\w)' has no attribute '(?P<member>\w+)
    unless: is not a package|Error caught was
    when: >
      packages.providers(culprit) | length > (1 if member and not env.version(culprit.partition(".")[0]) else 0) and not traceback.standard and not traceback.shadow and not clue.in_build
      and not clue.stored_import and not culprit.partition(".")[0] | lookup(data.local_names) and not culprit | lookup(data.not_distributions)
      and not clue.lost_file and (not traceback.location or traceback.location is like("-packages"))
    counts: subject
    needs_proof: true
    explains: [dependency-version-mismatch]
    examples: ["ModuleNotFoundError: No module named 'telebot'"]
    counterexamples: ["ModuleNotFoundError: No module named 'resnet_ibn'"]

  - id: optional-dependency
    regex: '(?-i:\w(Error|Exception)|\.[A-Z]\w+): .{0,300}\b(install|missing (optional )?dependenc)'
    literals: [install, missing dependenc, missing optional]
    when: packages.providers(traceback.failed) and traceback.deliberate and not traceback.handled and not build and line is not like("version|upgrade|reinstall")
    counts: subject
    needs_proof: true
    examples:
      - |
        File "/env/lib/python3.13/site-packages/bs4/__init__.py", line 366, in __init__
          raise FeatureNotFound(
        bs4.exceptions.FeatureNotFound: Couldn't find a tree builder with the features you requested: lxml. Do you need to install a parser library?
    counterexamples: ["RuntimeError: Could not install the plug-in"]

clues:
  script: {regex: '^(\(\S+\) )?\S*[$%] \./(?P<file>[\w/-]+\.py)\b', within: 12}
  own_environment: (uv tool|pipx) install
  typed: {regex: '^(\(\S+\) )?\S*[$%] (?P<program>[a-z][\w-]*)(?=\s|$)', within: 80}
  apex: \bapex\b|import transformers\.trainer
  install_talk: >-
    \b(after|fresh|clean|followed|following)\b.{0,40}\b(install|readme)|\binstalled (all |the )*(requirements|dependencies)|\b(in|from|to) (the )?requirements|missing
    (dependenc|requirement)|安装(完|好|了|后|成功)
  said_installed: \b(I|I've|have|after) (successfully |just |pip |conda )?install(ed|ing) '(?P<name>\w+)|\bafter '(?P<name>\w+)' install
  lost_file: \bupload|missing (\w+ )?(files?|folders?|code)\b|(file|folder) is missing|no such file in|where is|上传|少.{0,20}文件
  # A project's own files are imported in this way far more often than an unknown package is.
  told_to_install: {regex: '(pip3? install (-U |--upgrade )?\W?|\bInstall (?=[\w-]+\[))(?P<requirement>\w[\w-]*(\[[\w,-]+\])?)', within: 1}
  plain_import: {regex: '\bfrom (?P<source>\w+) import', within: 2}
  launcher: {regex: '/bin/[\w-]+", line \d+, in <module>', within: 3}

let:
  part: part or (namespace + "." + leaf if leaf)
  command: >
    traceback.frames[-1].file | extract("(?:(?:env|envs/[\\w.-]+|conda\\d?|/usr|local)/bin|Scripts)[/\\\\]([\\w-]+)")
    if traceback.frames[-1].origin == "launcher" and traceback.frames[-1].code is not like("^import |,")
  impostor: facts.projects.impostors.get(suspect) | first if suspect in facts.projects.impostors and suspect not in ("torch", "tensorflow", "sklearn", "faiss")
  meant: facts.modules.distributions.get(suspect) or facts.projects.modules.get(suspect)
  listed_namesake: '{"module": suspect, "wrong": impostor, "right": meant} if impostor and meant and (env.version(impostor) or is_one_file)'
  lone_file: traceback.frames | selectattr("origin", "eq", "installed") | map(attribute="file") | join(" ") | extract("-packages[/\\\\](\\w+)[.]py\\b")
  is_one_file: lone_file in data.folders
  suspect: lone_file if is_one_file else traceback.wanted_module.partition(".")[0] if traceback.wanted_name or traceback.wanted_module is like("[.]") else traceback.failed
  namesake: >
    none if pattern not in ("namesake", "listed-namesake") or traceback.shadow or (traceback.location and traceback.location is not like("-packages"))
    else listed_namesake if pattern == "listed-namesake"
    else (culprit ~ ":" ~ member) | lookup(data.namesakes) or (traceback.failed ~ ":" ~ member) | lookup(data.namesakes)
    or (clue.apex and ("apex:" ~ member | replace(" ", "-")) | lookup(data.namesakes))
  spelled: data.spellings.get(culprit | lower) or culprit | lower | replace("_", "-")
  distribution: >
    facts.modules.distributions.get(culprit)
    or facts.modules.distributions.values() | select("eq", spelled) | first
  module: >
    package.module if package
    else facts.modules.distributions | select("eq", culprit) | first
    or facts.modules.distributions | select("eq", spelled | replace("-", "_")) | first
  # Of a namespace, the failing statement names the part that is wanted.
  imported: traceback.frames[-1].code | extract("^(?:from|import) (" ~ culprit ~ "[.][\\w.]+)") if culprit is like("^\\w+$")
  known: distribution or packages.providers(imported) | select("in", facts.modules.distributions.values()) | first or package or facts.modules.elsewhere.get(culprit) or culprit in facts.modules.by_own_guide + ["tkinter"]
  tried_after_install: >
    (clue.frame.typed and marker.install_command or clue.said_installed.name | lower == culprit | lower)
    and not culprit | lookup(data.local_names)
  expected_from_install: >
    (clue.install_talk or clue.launcher) and not clue.lost_file and not clue.by_name
    and clue.plain_import.source != culprit and not culprit | lookup(data.local_names)
  seen_installed: >
    pattern in ("absent", "bare-folder") and (env.version(distribution or culprit)
    or env.building and env.building | lower | replace("_", "-") in (spelled, distribution))
  # A command that starts a Python of its own, which need not be the one that pip has just installed into.
  foreign_program: >
    clue.typed.program if seen_installed and clue.typed.program in data.runners and not env.version(clue.typed.program)
    and not clue.own_environment
  needed_by: (traceback.asker or clue.frame.installed) if clue.frame.installed and (traceback.asker or clue.frame.installed) != culprit and not culprit | lookup(data.local_names)
  # transformers gives one message when either of the two is missing.
  asked_for: >
    "accelerate bitsandbytes" if spelled == "accelerate" and line is like("version of bitsandbytes")
    else clue.told_to_install.requirement if pattern == "extra-absent"
  # The code imports a distribution by the name that pip knows it by, which no install mends.
  no_import_name: distribution and not package and culprit not in facts.modules.distributions and culprit not in facts.projects.modules
  someone_elses: >
    culprit | lookup(data.not_distributions) or culprit == "Tkinter"
    or (package and culprit != package.module and spelled not in package.distributions)

data:
  # By the module and the name that it lacks: the distribution that was installed, and the one that the code means.
  # The project that people mean is a folder, so a single file of that name is its namesake.
  folders: [whisper, docx, slugify]
  namesakes:
    apex:unencryptedcookiesessionfactoryconfig apex:class-advice: {module: apex, wrong: apex}
    jwt:encode jwt:decode jwt:pyjwterror jwt:pyjwkclient jwt:expiredsignatureerror jwt:invalidtokenerror jwt:decodeerror: {module: jwt, wrong: jwt, right: PyJWT}
    bson:son bson:_get_object_size bson:_decode_all_selective bson:default_codec_options bson:codecoptions bson:json_util: {module: bson, wrong: bson, right: pymongo}
    docx:exceptions: {module: docx, wrong: docx, right: python-docx}
    serial:serial serial:serialexception: {module: serial, wrong: serial, right: pyserial}
    fitz:frontend fitz:tools fitz:open: {module: fitz, wrong: fitz, right: PyMuPDF}
    whisper:load_model: {module: whisper, wrong: whisper, right: openai-whisper}
    ffmpeg:input ffmpeg:probe: {module: ffmpeg, wrong: ffmpeg, right: ffmpeg-python}
    jose:call: {module: jose, wrong: jose, right: python-jose}
    decouple:config: {module: decouple, wrong: decouple, right: python-decouple}
    websocket:websocketapp websocket:create_connection: {module: websocket, wrong: websocket, right: websocket-client}
  runners: [pytest, uvicorn, gunicorn, streamlit, flask, celery, jupyter, ipython, mkdocs, alembic, scrapy, behave, locust]
  spellings: {pytorch: torch, pil: pillow}
  # Python's own modules, past and present, and the packaging tools: their absence has other causes.
  not_distributions:
    ? >-
      pip setuptools wheel distutils pkg_resources ensurepip venv imp cgi cgitb audioop pyaudioop aifc imghdr sndhdr
      telnetlib pipes crypt chunk asyncore asynchat smtpd lib2to3 nntplib uu xdrlib tomllib zoneinfo graphlib
      dataclasses typing contextvars zlib ssl sqlite3 lzma bz2 readline curses fcntl resource pwd grp termios
      posix winreg msvcrt encodings cpickle stringio cstringio configparser queue urllib2 urlparse httplib builtins apt_pkg
    : true
  # What programs call their own folders. Frameworks import these by name, so a frame in a package proves nothing.
  local_names:
    ? >-
      app apps main src lib libs util utils *_utils common core config configs settings model models modules network
      networks nets layers data dataset tools scripts test tests examples train backend api server transformers_modules
      *_util utils_* *_config *_model *_models *_dataset *_loader dataloader* loss losses metrics options helper helpers
      engine tasks my*
    : true

verdict:
  - {when: pattern == "own-command", say: "The command `{{ command }}` does not find the package that it was installed with"}
  - when: pattern == "in-another-wheel" and (member or "." in culprit)
    say: "`{{ culprit + '.' + member if member else culprit }}` belongs to a distribution that is not installed"
  - when: pattern in ("extra-absent", "optional-dependency")
    say: "`{{ traceback.failed }}` needs an optional package for this, which is not installed"
  - when: pattern == "namespace-part"
    say: "The distribution that provides `{{ part }}` is not installed for the Python that runs your code"
  - {when: namesake.right, say: "The installed `{{ namesake.module }}` is most likely an unrelated project, not {{ namesake.right }}"}
  - {when: namesake, say: "The installed `apex` is an unrelated project, not NVIDIA's"}
  - when: pattern == "bare-folder"
    say: Python imports a bare folder named `{{ culprit }}`, not the package
  - when: seen_installed
    say: The Python that runs your code does not have `{{ culprit }}`
  - "`{{ culprit }}` is not installed for the Python that runs your code"

diagnosis:
  - when: pattern == "own-command"
    say: Its launcher is most likely left from another Python or an earlier release. If the install is fresh, the release lacks its files.
  - when: pattern == "in-another-wheel" and (member or "." in culprit)
    say: More than one distribution installs under the name `{{ culprit.partition(".")[0] }}`.
  - when: pattern in ("extra-absent", "optional-dependency")
    say: "A plain install leaves it out."
  - when: pattern == "namespace-part"
    say: "Many distributions share its first name, and each brings only its own part."
  - {when: namesake.right, say: "`pip install {{ namesake.wrong }}` brings another project that uses the same module name, and overwrites {{ namesake.right }}'s files if it is there."}
  - {when: namesake, say: "`pip install apex` brings a toolkit for the Pyramid web framework."}
  - when: culprit == "tkinter"
    say: It is part of Python, but Debian and Ubuntu ship it in a package of its own.
  - when: pattern == "bare-folder"
    say: >
      "Unknown location" means a folder without `__init__.py`, such as a clone beside your script. Python takes it only
      when it finds no installed package of that name.
  - when: foreign_program
    say: The report shows it being installed or listed, so the `{{ foreign_program }}` command most likely belongs to another Python.
  - when: seen_installed
    say: >
      The report shows it being installed or listed, so that most likely happened in another Python or environment.
      A bare `pip` need not belong to the Python that you run.
  - when: needed_by
    say: "`{{ needed_by }}` imports it, and it is not in that environment."
  - Each Python and each environment has its own packages, and this one lacks it.
notes:
  - when: distribution and distribution != spelled and not namesake and pattern != "in-another-wheel"
    say: It is published as `{{ distribution }}`.
  - when: package and not package.on_default_index and pattern != "namesake"
    say: "`pip install {{ package.name }}` does not give you this package."

remedies:
  - when: pattern == "in-another-wheel"
    goal: {find_provider: {module: culprit, member: member}}
    examples: ["ModuleNotFoundError: No module named 'allauth'"]
  - when: namesake
    goal: {replace: {requirement: "{{ namesake.right or '' }}", remove: "{{ namesake.wrong }}"}}
    then: {when: not namesake.right, say: "If your code needs NVIDIA's apex, build that by [its guide]({{ packages.by_name('apex').install_guide }})."}
    check: {say: Run the command that failed again.}
  - when: foreign_program
    goal: {require: "{{ foreign_program }}"}
    then: Start it as `python -m {{ data.runners | select("eq", foreign_program) | first | replace("ipython", "IPython") }}`, which makes sure of the Python.
    check: {say: Run it in that way.}
    examples: ["$ pip install freezegun\nSuccessfully installed freezegun-1.5.5\n$ pytest\nE   ModuleNotFoundError: No module named 'freezegun'"]
  - when: seen_installed and clue.script
    say: >
      A script's first line chooses its Python. Start it as `python {{ clue.script.file }}`, or make that line
      `#!/usr/bin/env python3`.
    check: {say: Run it in that way.}
    examples: ["$ pip install freezegun\nSuccessfully installed freezegun-1.5.5\n$ ./fetch.py\nModuleNotFoundError: No module named 'freezegun'"]
  - when: culprit == "tkinter"
    say: "Add Tk support to your Python; pip cannot:"
    system_package: {apt: python3-tk, dnf: python3-tkinter, brew: python-tk}
    examples: ["ModuleNotFoundError: No module named 'tkinter'"]
  - when: asked_for
    goal: {require: "{{ asked_for }}"}
    check: {say: Run the command that failed again.}
    examples: ["File \"/env/lib/python3.11/site-packages/httpx/_config.py\", line 9, in __init__\n  raise ImportError(\nImportError: Using SOCKS proxy, but the 'socksio' package is not installed. Make sure to install httpx using `pip install httpx[socks]`."]
  - when: pattern in ("extra-absent", "optional-dependency")
    goal: {provide_extra: true}
    check: {say: Run the command that failed again.}
  - when: package or not (facts.modules.elsewhere.get(culprit) or culprit in facts.modules.by_own_guide or pattern == "extra-absent")
    goal: {provide_module: part or distribution or imported or culprit}
  - say:
      - when: pattern == "own-command"
        say: Install the project that provides `{{ command }}` again, with the Python that you use now. In a checkout, that is `python -m pip install -e .`.
      - {when: package, say: "{{ package.unsupported[env.os] or 'Install it by [its guide](' ~ package.install_guide ~ '), with the same Python that runs your code.' }}"}
      - "{{ facts.modules.elsewhere.get(culprit) }} Install it with the same Python that runs your code."
      - {when: pattern == "extra-absent", say: "Install the package or the extra that the error names, with the same Python that runs your code."}
      - {when: culprit == "tkinter", say: "Add Tk support with the installer or package manager that your Python came from; pip cannot."}
      - when: seen_installed or tried_after_install
        say: >
          Run your install command again, with `python -m pip` in place of `pip`. For `python`, use exactly the command or
          path that you start your code with.
      - {when: known, say: "Install it by its own guide, since the right build depends on your system. Use the Python that runs your code."}
      - >
        Look up which package provides it in the requirements of the code that imports it, since a package of the same
        name may be unrelated. Install that with `python -m pip`, using the Python that runs your code.

check:
  - {when: env.notebook, say: Run the cell again.}
  - {when: module and not package, run: 'python -c "import {{ module }}"'}
