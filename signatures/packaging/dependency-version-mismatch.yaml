format: 1
title: An installed dependency is too new or too old for the code that imports it
source: >
  CPython's import errors; the version checks of transformers, pandas, Numba, JAX, protobuf, OpenMMLab and
  pkg_resources. Each row of `changes` and `calls` was read from the wheels on both sides of its release; `messages`
  come from the wheels and from those projects' issue trackers. MMCV's compatibility notes; TensorFlow Text's README.

patterns:
  - id: known-change
    regex: &lacks >-
      can(not|.?t) import name '(?P<member>\w+)' from '(?P<culprit>[\w.]*\w)'( \((?P<location>[^)\n]{1,300}))?|(?<!initialized
      )module '(?P<culprit>[\w.]*\w)' has no attribute '(?P<member>\w+)|No module named:? '(?P<culprit>\w+(\.\w+)+)|\bfrom
      (?P<culprit>\w[\w.]*) import [^\n]{1,200} ImportError: cannot import name '(?P<member>\w+)\b(?!' from)
    unless: &shadowed is not a package|unknown location|Unable to initialize backend
    when: change and fits_the_change
    confidence: high
    counts: subject
    explains: [module-not-installed]
    examples:
      - "ImportError: cannot import name 'url_quote' from 'werkzeug.urls' (/env/lib/python3.11/site-packages/werkzeug/urls.py)"
      - "AttributeError: module 'numpy' has no attribute 'float'."
      - "ModuleNotFoundError: No module named 'torchvision.transforms.functional_tensor'"
      - "AttributeError: module 'torch.library' has no attribute 'register_fake'"
    counterexamples:
      - "AttributeError: module 'numpy' has no attribute 'arrray'"
      - "ImportError: cannot import name 'RootModel' from 'pydantic'\npydantic==2.7.1"

  - id: known-message
    regex: >-
      (?P<message>Descriptors) cannot (not )?be created directly|'(?P<message>BaseSettings)' has been moved to the
      'pydantic-settings|'np\.(?P<message>\w+)' was removed in the NumPy 2\.0|'(?P<message>MessageFactory)' object has no
      attribute 'GetPrototype|'(?P<message>FreeTypeFont)' object has no attribute 'getsize|(?P<message>Client)\.__init__\(\)
      got an unexpected keyword argument 'proxies|module 'lib' has no attribute '(?P<message>X509_V_FLAG)_CB_ISSUER_CHECK|ImportError:
      (?P<message>urllib3) v2(\.0)? only supports OpenSSL 1\.1\.1|is (?P<message>Keras) 3, but this is not yet supported|'(?P<message>FieldInfo)'
      object has no attribute 'required|you MUST specify '(?P<message>skip_on_failure)=True
    confidence: high
    counts: subject
    examples:
      - "TypeError: Descriptors cannot not be created directly."
      - "AttributeError: `np.float_` was removed in the NumPy 2.0 release. Use `np.float64` instead."
      - "ImportError: urllib3 v2 only supports OpenSSL 1.1.1+, currently the 'ssl' module is compiled with 'OpenSSL 1.0.2k-fips'."
    counterexamples: ["AttributeError: 'FreeTypeFont' object has no attribute 'colour'"]

  - id: known-call
    regex: >-
      (?P<callee>\w+(\.__init__)?)\(\) (got an unexpected keyword argument '(?P<argument>\w+)|missing 1 required positional
      argument:? '(?P<argument>\w+)|takes (?P<argument>0) positional arguments)|'(?P<callee>\w+)' object has no attribute
      '(?P<argument>seen_tokens|get_max_length|get_usable_length)
    when: change and fits_the_change
    confidence: high
    counts: subject
    examples:
      - "TypeError: Retry.__init__() got an unexpected keyword argument 'method_whitelist'"
      - "TypeError: load() missing 1 required positional argument: 'Loader'"
    counterexamples: ["TypeError: forward() got an unexpected keyword argument 'labels'"]

  # One package asks another for a name that it lacks. Typed at a prompt, the name is as likely a slip.
  - id: lacks-name
    regex: *lacks
    unless: *shadowed
    when: >
      (published or location is like("-packages") or blames_a_release) and not traceback.standard and not culprit | lookup(data.packaging_tools)
      and asker != top and not in_own_checkout and not clue.frame.typed and not clue.stored_import
      and member is not like("^__(version|file|path|spec)__" if asker else "^__") and culprit is not like("\\.(_?version|commit_id)$")
      and (asker or (line is not like("has no attribute") and (published or blames_a_release) and (location or clue.frame or not internal or clue.since_release))
      or (top in data.fast_moving and not clue.looked_up and not clue.wish and (clue.frame or not internal and not familiar)))
      and (asker or top not in data.also_local)
      and (asker or not project or package != project)
    counts: subject
    consequence: true
    examples:
      - |
        File "/env/lib/python3.10/site-packages/peft/peft_model.py", line 37, in <module>
          from transformers import Cache, HybridCache
        ImportError: cannot import name 'HybridCache' from 'transformers' (/env/lib/python3.10/site-packages/transformers/__init__.py)
      - "ModuleNotFoundError: No module named 'keras.engine'"
      - "The dependency has no upper bound, so fresh installs fail with ImportError: cannot import name 'Pool' from 'queuekit.aio'"
      - "AttributeError: module 'jax.random' has no attribute 'KeyArray'"
      - |
        File "train.py", line 4, in <module>
          from scipy.misc import imread
        ImportError: cannot import name 'imread'
    counterexamples:
      - |
        File "<stdin>", line 1, in <module>
        ImportError: cannot import name 'DataFrme' from 'pandas' (/env/lib/python3.10/site-packages/pandas/__init__.py)
      - "ImportError: cannot import name 'build_loader' from 'datasets' (/env/lib/python3.10/site-packages/datasets/__init__.py)"
      - "ImportError: cannot import name 'load' from 'utils.io' (/home/dev/project/utils/io.py)"
      - "ImportError: cannot import name 'Mapping' from 'collections' (/usr/lib/python3.10/collections/__init__.py)"

  # An unknown argument is as likely a slip, unless a release is blamed or gradio refuses a component's.
  - id: lacks-argument
    regex: >-
      (?P<culprit>gradio)[/\\]component_meta\.py[\s\S]{0,200}?got an unexpected keyword argument '(?P<argument>\w+)|got an unexpected
      keyword argument '(?P<argument>\w+)[\s\S]{0,200}?\bDowngrading (to )?'(?P<culprit>[a-z][\w-]*)
    when: distribution and (not project or package != project)
    counts: subject
    consequence: true
    examples: ["TypeError: Audio.__init__() got an unexpected keyword argument 'source'\nDowngrading to gradio==3.50.2 gets past it."]
    counterexamples: ["TypeError: Audio.__init__() got an unexpected keyword argument 'sorce'"]

  - id: range
    regex: >-
      (?P<culprit>[a-z][\w.-]*) ?(?P<range>[<>=!]=?[^\n]{1,60}?) is required( for a normal functioning of this module)?,? but
      found ([\w.-]+==)?(?P<have>\d[\w.+]*\w)|(?P<culprit>[\w-]+)==(?P<have>\S+) is used but incompatible\. Please install
      [\w-]+(?P<range>[<>=]=?[\w.]*\w(, ?[<>=]=?[\w.]*\w)?)|VersionConflict: \((?P<culprit>[\w.-]+) (?P<have>\S+) \(.{1,300}\),
      Requirement\.parse\('[\w.-]+(?P<range>[<>=!~][^'"\n]{1,60})|\b(requires|needs) '(?P<culprit>[a-z][\w.-]*)'( version)?
      ?(?P<range>[<>=]= ?\d[\w.]*\w(, ?<=? ?\d[\w.]*\w)?),? but (got|found|you have) (?P<have>\d[\w.+]*\w)
    when: &a_dependency not culprit | lookup(data.packaging_tools) and culprit is not like("^(python|cuda|gcc|cmake)$")
    confidence: high
    counts: subject
    explains: [module-not-installed]
    examples:
      - "ImportError: tokenizers>=0.19,<0.20 is required for a normal functioning of this module, but found tokenizers==0.21.0."
      - "AssertionError: MMCV==2.2.0 is used but incompatible. Please install mmcv>=2.0.0rc4, <2.2.0."
      - "pkg_resources.VersionConflict: (numpy 1.19.5 (/env/lib/python3.8/site-packages), Requirement.parse('numpy>=1.20'))"
    counterexamples: ["RuntimeError: Python >= 3.9 is required but found 3.8.10"]

  - id: bound
    regex: >-
      Numba needs (?P<culprit>NumPy|SciPy) ((?P<highest>\d+\.\d+) or less|(?P<lowest>\d+\.\d+) or greater)|requires version
      '(?P<lowest>\d[\d.]*)' or newer of '(?P<culprit>[\w-]+)' \(version '(?P<have>[\d.]+)|(?P<culprit>jaxlib) is version
      (?P<have>[\w.+]+), but this version of jax requires version (>= )?(?P<lowest>\d[\d.]*\d)|(?P<culprit>jaxlib) version
      (?P<have>[\w.+]+) is newer than and incompatible with jax version (?P<highest>\d[\d.]*\d)|(incompatible|mismatched)
      (?P<culprit>Protobuf) Gencode/Runtime (major )?versions when loading \S+ gencode (?P<lowest>[\d.]+) runtime
      (?P<have>\d[\d.]*\d)|installed (?P<culprit>pydantic-core) version \((?P<have>[\d.]+)\) is incompatible with the current
      pydantic version, which requires (?P<exact>\d[\d.]*\d)|require users to upgrade (?P<culprit>torch) to at least
      v(?P<lowest>\d\.\d+)|project needs at least (?P<culprit>Sphinx) v(?P<lowest>\d[\d.]*\d)|Numba requires at least version (?P<lowest>\d[\d.]*) of (?P<culprit>llvmlite)|(?P<culprit>[\w-]+)' is installed
      with version (?P<have>\d[\w.+]*), which is less than the minimum required version (?P<lowest>\d[\d.]*\d)|(?P<culprit>flashinfer-[\w-]+)
      version \((?P<have>[\w.+]+)\) does not match flashinfer version \((?P<exact>\d[\w.]*)
    # A runtime of a later major release than the generated code has no lower bound to meet.
    when: not (lowest and have is at_least(lowest) and line is like("major versions"))
    confidence: high
    counts: subject
    examples:
      - "ImportError: Numba needs NumPy 2.1 or less. Got NumPy 2.2."
      - "ImportError: Numba requires at least version 0.43.0 of llvmlite."
      - "The sphinxcontrib.applehelp extension used by this project needs at least Sphinx v5.0; it therefore cannot be built with this version."
      - "ImportError: Pandas requires version '3.1.0' or newer of 'openpyxl' (version '3.0.9' currently installed)."
      - "RuntimeError: jaxlib is version 0.4.7, but this version of jax requires version >= 0.4.14."
    counterexamples: ["Numba needs NumPy to be installed"]

  - id: worded
    regex: >-
      (ImportError|RuntimeError|AssertionError|ValueError): .{0,120}?\b(requires?|needs|Please (install|upgrade to)) (at least
      )?'(?P<culprit>[a-z][\w-]*)' ?(version )?((?P<range>[<>=]= ?\d[\w.]*(, ?<=? ?\d[\w.]*)?)|v?(?P<lowest>\d+\.\d[\d.]*) or
      (later|newer|higher|above|greater))
    when: distribution or profile
    counts: subject
    consequence: true
    examples:
      - "ImportError: Matplotlib requires numpy>=1.23; you have 1.21.5"
      - "ImportError: Keras requires TensorFlow 2.2 or higher."
    counterexamples: ["RuntimeError: This package requires Python 3.10 or later"]

  - id: name-taken
    regex: is already used by a (?P<culprit>Transformers) (config|model)
    counts: subject
    examples: ["ValueError: 'aimv2' is already used by a Transformers config, pick another name."]
    counterexamples: ["The port is already used by a Transformers server"]

  # TensorFlow's C++ interface changes with each minor release. The old string type is cxx11-abi-mismatch's.
  - id: tensorflow-add-on
    regex: >-
      -packages/(?P<add_on>(?!tensorflow(_core)?/)[\w-]+)/\S{0,200}\.so:? undefined symbol:? (?P<symbol>_Z\w{0,60}?10(?P<culprit>tensorflow)\w+)|-packages/(?P<add_on>(?P<culprit>tensorflow)[_-](?!core/)\w+)/\S{0,200}\.so:?
      undefined symbol:? (?P<symbol>_Z\w{0,4}(absl|tsl|tflite)\w+)
    # tensorflow-io lists the plug-ins that it goes on without in this way.
    unless: 'caused by: \['
    when: symbol.abi != "old"
    counts: subject
    priority: 2
    explains: [extension-not-loaded, native-library-conflict]
    examples:
      - "NotFoundError: /env/lib/python3.10/site-packages/tensorflow_text/python/ops/_ops.so: undefined symbol: _ZNK10tensorflow8OpKernel11TraceStringERKNS_15OpKernelContextEb"
      - "NotFoundError: /env/lib/python3.10/site-packages/tensorflow_addons/custom_ops/_ops.so: undefined symbol: _ZN4absl12lts_202301256StatusC1Ev"
    counterexamples:
      - "NotFoundError: ./my_op.so: undefined symbol: _ZTIN10tensorflow8OpKernelE"
      - "NotFoundError: /env/lib/python3.10/site-packages/tensorflow/core/kernels/libop.so: undefined symbol: _ZTIN10tensorflow8OpKernelE"

  # pip has warned of it, and installed all the same.
  - id: warned-of
    regex: '(?-i:(\wError|Exception)): \S'
    when: >
      clue.unmet and traceback.importing and not traceback.handled and not build and traceback.message is not like("[.](so|dll|pyd|dylib)\\b|symbol")
      and traceback.chain | select("in", [clue.unmet.dependent | lower | replace("-", "_")]) | first
    counts: subject
    consequence: true
    explains: [module-not-installed]
    examples:
      - |
        cattrs 24.1.2 requires attrs>=23.1.0, but you have attrs 21.2.0 which is incompatible.
        Successfully installed attrs-21.2.0
        File "/env/lib/python3.11/site-packages/cattrs/converters.py", line 14, in <module>
          from attrs import Attribute, resolve_types
        ModuleNotFoundError: No module named 'attrs'
    counterexamples:
      - |
        cattrs 24.1.2 requires attrs>=23.1.0, but you have attrs 21.2.0 which is incompatible.
        File "/env/lib/python3.11/site-packages/shopkit/__init__.py", line 14, in <module>
        KeyError: 'SHOP_TOKEN'

  # Released code that cannot even be imported worked with other versions of what it stands on.
  - id: import-fails
    regex: '(?-i:\w(Error|Exception)): \S'
    when: >
      traceback.importing and not traceback.handled and not build and not clue.stored_import
      and not traceback.failed | lookup(data.packaging_tools)
      and not traceback.standard and not (traceback.wanted_module and traceback.asker == blamed.partition(".")[0])
      and traceback.exception is not like(data.not_versions.exceptions)
      and (traceback.wanted_name and traceback.message is not like("partially|unknown location") or traceback.message is not like(data.not_versions.messages))
      and not (traceback.message is like("^'module' object") and traceback.frames[-1].code is like("^import "))
      and (traceback.wanted_module or traceback.failed != traceback.asker or on_its_own)
    counts: subject
    fallback: true
    examples:
      - |
        File "/env/lib/python3.12/site-packages/envkit/__init__.py", line 58, in <module>
          NEW = schemas.__version_info__ >= (3, 13)
        AttributeError: module 'schemas' has no attribute '__version_info__'
      - |
        File "/env/lib/python3.12/site-packages/webkit/__init__.py", line 4, in <module>
          class Contact(Model):
        File "/env/lib/python3.12/site-packages/schemas/fields.py", line 90, in infer
          raise ConfigError(name)
        schemas.errors.ConfigError: unable to infer type for attribute "name"
    counterexamples:
      - |
        File "/home/dev/app.py", line 3, in <module>
          webkit.serve(port)
        File "/env/lib/python3.12/site-packages/webkit/run.py", line 9, in serve
        TypeError: the port must be a number
      - |
        File "/env/lib/python3.12/site-packages/webkit/__init__.py", line 4, in <module>
          TOKEN = os.environ["WEBKIT_TOKEN"]
        KeyError: 'WEBKIT_TOKEN'

  # Released code makes a call, with arguments of its own, that the callee does not take.
  - id: refused-call
    regex: >-
      TypeError:? ((?P<owner>\w+)\.)?(?P<function>\w+)\(\) (got an unexpected keyword argument|missing \d required (positional|keyword-only)
      arguments?:) '(?P<argument>\w+)
    when: >
      traceback.asker in facts.modules.distributions and traceback.asker != project.module and not traceback.handled and not build
      and owner and (owner + "(" in call or function + "(" in call) and "*" not in call and "self." + function not in call
      and not traceback.frames | rejectattr("package") | selectattr("code", "like", argument + " ?=") | first
    counts: subject
    fallback: true
    priority: 1
    examples:
      - |
        File "/env/lib/python3.11/site-packages/typer/rich_utils.py", line 370, in _print_options_panel
          metavar_str = param.make_metavar()
        TypeError: Parameter.make_metavar() missing 1 required positional argument: 'ctx'
    counterexamples:
      - |
        File "/env/lib/python3.11/site-packages/pandas/core/frame.py", line 370, in sum
          return super().sum(axis, **kwargs)
        TypeError: NDFrame.sum() got an unexpected keyword argument 'axes'

  # transformers and diffusers import their parts on first use, and reporters often paste only this last link of the chain.
  - id: lazy-import-fails
    regex: Failed to import (?P<importer>\w+)\.[\w.]+ because of the following error \(look up to see its traceback\):? (?!Failed to import)(?P<reason>.{10,300})
    when: not traceback.follows and reason is not like(data.not_versions.messages) and reason is not like("Errno|WinError|syntax|```")
    counts: subject
    fallback: true
    examples: ["RuntimeError: Failed to import transformers.trainer because of the following error (look up to see its traceback):\nname 'LRScheduler' is not defined"]
    counterexamples: ["RuntimeError: Failed to import transformers.trainer because of the following error (look up to see its traceback):\n[Errno 13] Permission denied: '/.cache'"]

  # The name may be a slip, unless the project's wheels show that some releases have it and others do not.
  - id: name-of-another-release
    regex: *lacks
    unless: *shadowed
    when: >
      packages.providers(culprit) and not traceback.standard and not traceback.shadow and not in_own_checkout and not clue.stored_import
      and not clue.wish and not build and (not project or package != project or asker) and (asker or top not in data.also_local)
    counts: subject
    needs_proof: true
    priority: 1
    examples: ["ImportError: cannot import name 'FakeConnection' from 'fakeredis.aioredis'"]
    counterexamples: ["ImportError: cannot import name 'FakeConnection' from 'shopkit.testing'"]

  - id: call-of-another-release
    regex: >-
      TypeError:? ((?P<owner>\w+)\.)?(?P<function>\w+)\(\) got an unexpected keyword argument '(?P<argument>\w+)|AttributeError:? (type
      object '(?P<owner>\w+)'|'(?P<owner>\w+)' object) has no attribute '(?P<function>[a-z]\w*)
    when: not traceback.handled and not build and not clue.stored_import and not clue.wish and owner not in data.plain_values and (owner or function != "__init__")
    counts: subject
    needs_proof: true
    examples: ["File \"/home/dev/app.py\", line 3, in <module>\n  bleach.clean(text, styles=[])\nTypeError: clean() got an unexpected keyword argument 'styles'"]
    counterexamples: ["AttributeError: 'NoneType' object has no attribute 'group'"]

  - id: says-removed
    regex: '(?-i:\w(Error|Exception)): .{0,200}?\b(was|were|has been|have been|is) removed( (in|since|from) ([a-z]\S* )?v?(?P<since>\d+(\.\d+)+))?'
    when: traceback.failed and traceback.deliberate and not traceback.handled and not build
    counts: subject
    needs_proof: true
    priority: 2
    examples:
      - |
        File "/env/lib/python3.12/site-packages/PyPDF2/_utils.py", line 351, in deprecation
          raise DeprecationError(msg)
        PyPDF2.errors.DeprecationError: PdfFileWriter is deprecated and was removed in PyPDF2 3.0.0. Use PdfWriter instead.
    counterexamples: ["RuntimeError: The device has been removed"]

  # Released code fails on another package's interface, in words that name no module.
  - id: fell-behind
    regex: >-
      AttributeError:? (type object '\w+'|'(?P<kind>\w+)' object|module '[\w.]+') has no attribute '(?P<word>\w+)|TypeError:? \S{1,100}\(\)
      (got an unexpected keyword argument '(?P<word>\w+)|got multiple values|missing \d required|takes (from )?\d)|TypeError:? Can.t
      instantiate abstract class|ImportError:? cannot import name '(?P<word>\w+)
    when: >
      traceback.failed and not traceback.handled and not build and not clue.stored_import and kind not in data.plain_values
      and not traceback.frames[-1].function.endswith("__getattr__") and "*" not in call and "self." ~ word not in call
      and not traceback.frames | rejectattr("package") | selectattr("code", "like", "\\b" ~ word ~ " ?=") | first
    counts: subject
    needs_proof: true
    examples:
      - |
        File "/env/lib/python3.12/site-packages/piptools/scripts/compile.py", line 464, in cli
          prereleases=repository.finder.allow_all_prereleases or pre,
        AttributeError: 'PackageFinder' object has no attribute 'allow_all_prereleases'
    counterexamples:
      - |
        File "/env/lib/python3.12/site-packages/seaborn/matrix.py", line 41, in heatmap
          rows = data.shape[0]
        AttributeError: 'list' object has no attribute 'shape'

clues:
  unmet: '(?<![\w.-])(?P<dependent>[a-z][\w.-]{0,60}) \d\S{0,30} requires (?P<needs>(?P<name>[a-z][\w.-]{0,60})[<>=~!][\w.*,<>=~!]{1,60}?)(;[^\n]{0,100})?, but you have (?P=name) \d'
  since_release: \b(with|since|after|on) [a-z][\w-]* ?[>=v]{0,2}\d+\.\d+\S*,? (import|it\b)|\bimport \S+ with [a-z][\w-]* \d+\.\d
  wish: not (yet )?implemented|(could|can|should) (it|this) be added|accept a PR|please add
  new_release: >-
    \b(no|without( an)?|missing) upper (bound|limit|pin)|\bunpinned\b|\bbreaking change|\b(broken|breaks?|removed|renamed)
    (by|in|with|since) '[a-z][\w-]*' ?[>=v]{0,2}\d+\.\d
  looked_up: {regex: 'getattr\(', within: 3}
  lazy_import: {regex: 'Failed to import (?P<importer>\w+)\.[\w.]+ because of the following error', within: 1}

let:
  # For a failed import: the module that lacks a name, or else the package that raised for another.
  # A package that fails in its own code: its own check has to speak of versions, and a slip has to look like a changed interface.
  on_its_own: >
    traceback.message is like("version|\\d\\.\\d|upgrade|compatib|no longer|removed|moved|separate")
    if traceback.exception != "AssertionError" and (traceback.deliberate or traceback.exception in ("RuntimeError", "Exception"))
    else traceback.exception is not like("Name|Index|Key|Lookup") or traceback.failed in facts.modules.distributions
  lacks_name: pattern in ("lacks-name", "name-of-another-release")
  call: traceback.frames[-1].code
  blamed: culprit if pattern != "import-fails" else traceback.wanted_module or (traceback.failed if traceback.failed != traceback.asker)
  top: ("google.protobuf" if blamed.startswith("google.protobuf") else blamed.partition(".")[0])
  spelled: top | lower | replace("_", "-") | replace("pytorch", "torch") if top is not like("pytorch.") else top | replace("_", "-")
  distribution: >
    change.of or facts.modules.distributions.get(top)
    or facts.modules.distributions.values() | select("eq", spelled) | first
  profile: package or (packages.by_name("flash-attn") if spelled == "flash-attention")
  published: distribution or package or top in facts.modules.by_own_guide or top in facts.projects.modules
  # A profile's companion distributions have versions of their own.
  name: distribution or (top if exact) or profile.name or top
  blames_a_release: clue.new_release and top not in data.standard_library
  asker: importer if importer else traceback.asker if traceback.frames else clue.frame.installed if clue.frame else clue.lazy_import.importer
  in_own_checkout: >
    (location and location is not like("-packages"))
    or (clue.frame and not asker and top in clue.frame.file.replace("\\", "/").split("/")[:-1])
  # A name missing from a package's inside may as well mean damaged files.
  internal: member and culprit is like("\\.(python|core|_(?!api)\\w+)\\b")
  # People write against these by hand, so a name that stands alone may be a slip.
  familiar: top in ("torch", "tensorflow", "matplotlib") and "._api." not in culprit or culprit == "jax.numpy"
  asker_profile: packages.profiles | selectattr("module", "eq", asker) | first
  torch_extension: >
    asker_profile if name == "torch" and asker_profile.uses_torch and not asker_profile.application
    else package if package.pairs(version, env.torch) is false
  wanted: (culprit + "." + member if member else culprit)
  change: >
    (data.messages.get(message | lower) or data.messages.numpy) if message
    else (callee ~ "." ~ argument) | lookup(data.calls) if callee
    else wanted | lookup(data.changes) if pattern == "known-change"
  version: have or env.version(distribution or top)
  fits_the_change: not (version is below(change.removed) or version is at_least(change.added))
  # Only version numbers pass from the report into a requirement.
  floor: change.added or lowest or range | extract(">=?\\s*(\\d[\\w.]*\\w|\\d)")
  ceiling: change.removed or range | extract("<\\s*(\\d[\\w.]*\\w|\\d)")
  # An upgrade that crosses a major release of these breaks other packages.
  next_major: floor | major | int + 1 if floor and name in ("numpy", "protobuf", "transformers") and not ceiling and not top_end
  top_end: range | extract("<=\\s*(\\d[\\w.]*\\w|\\d)")
  pinned: exact or range | extract("(?<![<>!])==\\s*(\\d[\\w.]*\\w|\\d)")
  bounds: >
    [">=" ~ floor if floor, "<" ~ ceiling if ceiling, "<" ~ next_major if next_major, "<=" ~ top_end if top_end,
     "==" ~ pinned if pinned, "==" ~ highest ~ ".*" if highest, "!=" ~ have if have and range is like("!=")] | select | join(",")
  too: >
    "new" if change.removed or highest or pattern == "name-taken" or version is at_least(ceiling) or version is above(top_end)
    else "old" if change.added or (lowest and version) or version is below(floor)

data:
  # A package that is handed one of these in place of its own objects was most likely called wrongly.
  plain_values: [NoneType, str, bytes, int, float, bool, list, tuple, dict, set, function, generator, coroutine, Tensor, ndarray]
  # What else stops an import: the machine's state, the user's settings, a missing module, a binary that does not load.
  not_versions:
    exceptions: OSError|IOError|FileNotFound|FileExists|Permission|Memory|Connection|Timeout|HTTP|URL|SSL|Unicode|Syntax|Indentation|Improperly|Validation|Credential|Auth|Display|CalledProcess|Operational|JSON|Recursion|NVML|Cuda|Locale|Scanner|Parser|Decode|NoSection|NoOption|AppRegistry|Lookup
    messages: >-
      No module named '?\w+(?![\w.])|\.(so|dll|dylib|pyd)\b|DLL load|dlopen|symbol|\b(cuda|gpu|hip|rocm|nvml|nccl|npu|tpu|drivers?|devices?|display)\b|environment variable|api.?key|\btoken\b|^'(?-i:[A-Z_]+)'$|\bnot (installed|found|available|set)|please install|\bpip install|failed to (import|load)|could not (import|load|find)|unable to (import|load|find)|circular import|partially initialized|unknown location|more than once|already (has|been|registered)|only a single|cannot cache|invalid literal|no (such|space)|thread|event loop|NoneType|INSTALLED_APPS|settings|getpwuid|sqlite
  # Packages whose releases often drop or add names, so that a missing attribute is seldom a slip.
  fast_moving:
    [torch, torchvision, torchaudio, tensorflow, keras, jax, jaxlib, flax, triton, transformers, diffusers, gradio, scipy, librosa,
     pyarrow, openai, ml_dtypes, mmcv, pytorch_lightning, networkx, matplotlib, sklearn, skimage]
  # Projects have folders of these names too, which the installed package then hides.
  also_local: [datasets, evaluate, tree, git, magic, future]
  standard_library: [collections, typing, asyncio, importlib, inspect, enum, functools, fractions, time, cgi, urllib, ast, datetime, ssl]
  packaging_tools: {"pip pip.* setuptools* distutils* pkg_resources* wheel wheel.* packaging packaging.*": true}
  # `last_python` is the newest Python for which a release below `removed` has wheels for Linux.
  changes:
    werkzeug.urls.url_quote werkzeug.urls.url_encode werkzeug.urls.url_decode werkzeug.urls.url_parse: {of: werkzeug, removed: "3"}
    werkzeug.security.safe_str_cmp: {of: werkzeug, removed: "2.1"}
    jinja2.escape jinja2.markup jinja2.contextfilter jinja2.contextfunction jinja2.environmentfilter: {of: jinja2, removed: "3.1"}
    markupsafe.soft_unicode: {of: markupsafe, removed: "2.1"}
    itsdangerous.json itsdangerous.timedjsonwebsignatureserializer: {of: itsdangerous, removed: "2.1"}
    huggingface_hub.cached_download: {of: huggingface-hub, removed: "0.26"}
    huggingface_hub.hffolder huggingface_hub.repository: {of: huggingface-hub, removed: "1"}
    ? pydantic.rootmodel pydantic.typeadapter pydantic.aliaschoices pydantic.computed_field pydantic.field_serializer pydantic.field_validator pydantic.model_validator
    : {of: pydantic, added: "2"}
    mcp.server.fastmcp mcp.client.streamable_http.streamablehttp_client: {of: mcp, removed: "2"}
    google.protobuf.internal.builder: {of: protobuf, added: "3.20"}
    google.protobuf.runtime_version: {of: protobuf, added: "5.27"}
    numpy.float numpy.int numpy.bool numpy.object numpy.str numpy.complex:
      {of: numpy, removed: "1.24", last_python: "3.11", instead: "use Python's own type, such as `float` for `np.float`"}
    numpy.typedict: {of: numpy, removed: "1.24", last_python: "3.11"}
    numpy.nan numpy.inf numpy.ninf numpy.pinf numpy.infty numpy.float_ numpy.complex_ numpy.string_ numpy.unicode_ numpy.asfarray:
      &numpy2 {of: numpy, removed: "2", last_python: "3.12"}
    numpy.bool8 numpy.complexwarning numpy.visibledeprecationwarning: *numpy2
    numpy.exceptions numpy.dtypes: {of: numpy, added: "1.25"}
    scipy.linalg.tri scipy.linalg.tril scipy.linalg.triu: {of: scipy, removed: "1.13", last_python: "3.12"}
    scipy.integrate.simps scipy.integrate.trapz scipy.integrate.cumtrapz: {of: scipy, removed: "1.14", last_python: "3.12"}
    pil.image.antialias: {of: pillow, removed: "10", last_python: "3.11", instead: use `Image.LANCZOS`}
    pil.image.linear pil.image.cubic:
      {of: pillow, removed: "10", last_python: "3.11", instead: use `Image.BILINEAR` for `LINEAR` and `Image.BICUBIC` for `CUBIC`}
    pil.image.resampling: {of: pillow, added: "9.1"}
    urllib3.util.ssl_.default_ciphers urllib3.contrib.appengine: {of: urllib3, removed: "2"}
    typing_extensions.deprecated: {of: typing-extensions, added: "4.5"}
    typing_extensions.typealiastype: {of: typing-extensions, added: "4.6"}
    typing_extensions.typeis: {of: typing-extensions, added: "4.10"}
    typing_extensions.sentinel: {of: typing-extensions, added: "4.14"}
    transformers.top_k_top_p_filtering: {of: transformers, removed: "4.39"}
    transformers.adamw transformers.optimization.adamw: {of: transformers, removed: "4.50"}
    transformers.encoderdecodercache: {of: transformers, added: "4.43"}
    moviepy.editor: {of: moviepy, removed: "2"}
    torchvision.transforms.functional_tensor:
      {of: torchvision, removed: "0.17", instead: import from `torchvision.transforms.functional`}
    torchaudio.list_audio_backends torchaudio.get_audio_backend torchaudio.set_audio_backend torchaudio.audiometadata:
      {of: torchaudio, removed: "2.9"}
    mmcv.runner mmcv.parallel mmcv.fileio:
      of: mmcv
      removed: "2"
      advice: >
        This code needs MMCV 1.x, whose build with compiled operators is named `mmcv-full`. In a new environment,
        install the `mmcv-full` and torch releases that the code's own guide names.
    torch._six:
      {of: torch, removed: "2", instead: "use `math.inf` for `inf`, `(str, bytes)` for `string_classes` and `collections.abc` for `container_abcs`"}
    torch._six.container_abcs torch._six.int_classes:
      {of: torch, removed: "1.9", instead: use `collections.abc` for `container_abcs` and `int` for `int_classes`}
    torch.compile torch.nn.functional.scaled_dot_product_attention: {of: torch, added: "2.0"}
    torch.float8_e4m3fn torch.float8_e5m2: {of: torch, added: "2.1"}
    torch.utils._pytree.register_pytree_node: {of: torch, added: "2.2"}
    torch.amp.gradscaler torch.get_default_device torch.uint16 torch.uint32 torch.uint64: {of: torch, added: "2.3"}
    torch.library.register_fake torch.library.custom_op torch.nn.rmsnorm: {of: torch, added: "2.4"}
    ? >-
      tensorflow.session tensorflow.interactivesession tensorflow.configproto tensorflow.gpuoptions tensorflow.graphdef
      tensorflow.placeholder tensorflow.get_default_graph tensorflow.reset_default_graph tensorflow.get_variable
      tensorflow.variable_scope tensorflow.global_variables_initializer tensorflow.set_random_seed tensorflow.random_normal
      tensorflow.random_uniform tensorflow.truncated_normal tensorflow.app tensorflow.gfile tensorflow.logging tensorflow.layers
    : of: tensorflow
      removed: "2"
      advice: >
        This code was written for TensorFlow 1. Replace its `import tensorflow as tf` with `import tensorflow.compat.v1 as tf`,
        followed by `tf.disable_v2_behavior()`, or run it in a new environment with the TensorFlow that its requirements name.
    tensorflow.contrib tensorflow.contrib.*:
      of: tensorflow
      removed: "2"
      advice: This code needs TensorFlow 1. Run it in a new environment with the Python and TensorFlow releases that its requirements name.
    datasets.load_metric: {of: datasets, removed: "3"}
  # By function or class, and argument or attribute.
  calls:
    "*__init__.method_whitelist": {of: urllib3, removed: "2", why: "The code passes `method_whitelist`, which urllib3 2 removed."}
    dataclass_transform.field_specifiers: {of: typing-extensions, added: "4.2", why: "The code passes `field_specifiers`, which came with typing-extensions 4.2."}
    load.loader: {of: pyyaml, removed: "6", why: "The code calls `yaml.load` without a loader, which PyYAML 6 requires.", advice: "Replace that call with `yaml.safe_load`, or update the package that makes it."}
    mel.0: {of: librosa, removed: "0.10", why: "The code passes arguments by position, which librosa 0.10 no longer allows."}
    formatcode.verify: {of: yapf, removed: "0.40.2", why: "The code passes `verify`, which yapf 0.40.2 removed."}
    hf_hub_download.use_auth_token: {of: huggingface-hub, removed: "1", why: "The code passes `use_auth_token`, which huggingface-hub 1 removed."}
    "*trainingarguments.__init__.evaluation_strategy":
      {of: transformers, removed: "4.51", why: "The code passes `evaluation_strategy`, which transformers 4.51 removed."}
    dynamiccache.get_max_length: {of: transformers, removed: "4.49", why: "The model's code calls `get_max_length`, which transformers 4.49 removed."}
    dynamiccache.seen_tokens dynamiccache.get_usable_length:
      {of: transformers, removed: "4.54", why: "The model's code uses a part of `DynamicCache` that transformers 4.54 removed."}
  messages:
    keras:
      of: keras
      removed: "3"
      why: The TensorFlow models of transformers need Keras 2.
      advice: Install the `tf-keras` release whose first two numbers are those of your TensorFlow. It holds Keras 2, and transformers prefers it.
    descriptors: {of: protobuf, removed: "3.21", why: "The code was generated by an old protoc, and protobuf after 3.20 refuses it."}
    basesettings: {of: pydantic, removed: "2", why: "The code was written for pydantic 1, and pydantic 2 has no `BaseSettings`."}
    fieldinfo: {of: pydantic, removed: "2", why: "The code was written for pydantic 1, and the fields of pydantic 2 have no `required`."}
    skip_on_failure: {of: pydantic, removed: "2", why: "The code was written for pydantic 1, and pydantic 2 refuses its `@root_validator`."}
    messagefactory: {of: protobuf, removed: "6", why: "The code calls `GetPrototype`, which protobuf 6 removed."}
    freetypefont: {of: pillow, removed: "10", last_python: "3.11", why: "The code calls `getsize`, which Pillow 10 removed."}
    client: {of: httpx, removed: "0.28", why: "The code passes `proxies` to httpx, and httpx 0.28 removed that argument."}
    x509_v_flag: {of: pyopenssl, added: "21", why: "pyOpenSSL before 21 uses a name that newer releases of cryptography removed."}
    urllib3: {of: urllib3, removed: "2", why: "urllib3 2 needs OpenSSL 1.1.1 or newer, and your Python was built with an older one."}
    numpy: *numpy2

verdict:
  - {when: pattern == "warned-of", say: "`{{ clue.unmet.dependent }}` does not accept the installed `{{ clue.unmet.name }}`"}
  - {when: 'pattern in ("call-of-another-release", "says-removed")', say: This code was written for another release of a package that it calls}
  - {when: pattern == "fell-behind", say: Two installed packages are most likely from different times}
  - when: pattern in ("import-fails", "lazy-import-fails", "refused-call")
    say: "`{{ asker or traceback.failed }}` most likely does not fit your version of Python or of a package that it uses"
  - "`{{ add_on }}` was built for another TensorFlow release than yours"
  - when: asker and asker != top and not message and (pattern == "known-change" or lacks_name)
    say: Your `{{ name }}` is too {{ too }} for `{{ asker }}`
  - Your `{{ name }}` is too {{ too }} for the code that uses it
  - when: asker and lacks_name
    say: The installed versions of `{{ asker }}` and `{{ name }}` do not fit together
  - when: pattern in ("lacks-name", "lacks-argument")
    say: Your `{{ name }}` is most likely not the version that this code was written for
  - Your `{{ name }}` is not the version that this code was written for

diagnosis:
  - {when: pattern == "warned-of", say: "It requires `{{ clue.unmet.needs }}`, as pip warned, and now fails while it is being imported."}
  - {when: pattern == "says-removed", say: The package says that what the code uses has been removed.}
  - when: pattern == "call-of-another-release"
    say: The installed release does not {{ "take" if argument else "have" }} `{{ argument or owner + "." + function }}`.
  - when: pattern == "fell-behind"
    say: "`{{ traceback.failed }}` fails in its own code, on a call or an attribute that no longer fits."
  - when: pattern == "refused-call"
    say: It calls `{{ owner + "." + function }}` with other arguments than the installed version takes.
  - when: pattern in ("import-fails", "lazy-import-fails")
    say: "It fails while it is being imported, before your code has called it. A release that does so was tested with other versions of those."
  - "{{ change.why }}"
  - when: add_on
    say: It calls a function that your TensorFlow does not have. TensorFlow's C++ interface can change with each minor release.
  - when: change.removed
    say: "`{{ 'np.' + message if message else wanted }}` was removed in {{ name }} {{ change.removed }}."
  - when: change.added
    say: "`{{ wanted }}` first came with {{ name }} {{ change.added }}."
  - when: lacks_name
    say: The code asks for `{{ wanted }}`, which the installed release does not have.
  - when: pattern == "lacks-argument"
    say: The code passes `{{ argument }}`, which the installed release does not take.
  - when: pattern == "name-taken"
    say: The code registers a model under a name that newer releases of transformers use themselves.
  - The code checks for `{{ name }}{{ range }}`.
  - The code needs {{ name }} {{ lowest }} or newer.
  - The code needs {{ name }} {{ highest }} or older.
  - The code needs exactly {{ name }} {{ exact }}.
  - The code's own version check refuses it.
notes:
  - [{when: add_on, say: "You have TensorFlow `{{ version }}`."}, {when: pattern == "import-fails", say: "You have `{{ name }}` {{ version }}."}, {when: 'pattern not in ("lacks-argument", "warned-of")', say: "You have `{{ version }}`."}]

remedies:
  - when: pattern == "warned-of"
    goal: {require: {requirements: "{{ clue.unmet.needs }}", dependent: clue.unmet.dependent}}
  - when: pattern == "says-removed"
    goal: {before_removal: since}
    examples: ["File \"/env/lib/python3.12/site-packages/ruamel/yaml/main.py\", line 9, in error_deprecation\n  raise AttributeError(s)\nAttributeError: load() has been removed"]
  - when: pattern in ("call-of-another-release", "refused-call")
    goal: {agree_on_call: {member: owner if function == "__init__" else owner ~ "." ~ function if owner else function, parameter: argument}}
    examples: ["AttributeError: 'DataFrame' object has no attribute 'append'"]
  - when: pattern == "fell-behind"
    goal: {realign: {word: word}}
    examples: ["File \"/env/lib/python3.12/site-packages/click/core.py\", line 30, in usage\nTypeError: Option.make_metavar() takes 1 positional argument but 2 were given"]
  - say: "{{ change.advice }}"
    examples: ["AttributeError: module 'tensorflow' has no attribute 'placeholder'"]
  - when: add_on == "tensorflow_text" and version is at_least("2")
    say: Keep your TensorFlow, and take the release with the same minor version.
    goal: {require: "tensorflow-text=={{ version | minor }}.*"}
    examples: ["tensorflow==2.15.0\nNotFoundError: /env/lib/python3.10/site-packages/tensorflow_text/python/ops/_ops.so: undefined symbol: _ZTIN10tensorflow8OpKernelE"]
  - when: torch_extension
    goal: {match_torch: torch_extension.name}
    examples:
      - |
        torch==2.1.2
        File "/env/lib/python3.10/site-packages/torchvision/_meta_registrations.py", line 163, in <module>
        AttributeError: module 'torch.library' has no attribute 'register_fake'
  - when: change.instead and name is like("^torch") and asker and not asker_profile
    goal: {agree: {module: none, dependent: asker}}
    then: "If the error stays, edit the line in the traceback's last frame: {{ change.instead }}."
    examples: ["File \"/env/lib/python3.11/site-packages/timm/layers.py\", line 4, in <module>\nModuleNotFoundError: No module named 'torch._six'"]
  - when: change.instead and name is like("^torch")
    say: >
      Keep your {{ name }}. Update the package in the traceback's last frame or, if it has no newer release, edit that
      line: {{ change.instead }}.
  - when: bounds and not change
    goal: {require: {requirements: "{{ name }}{{ bounds }}", dependent: asker}}
  - when: not add_on
    goal:
      agree:
        module: (change.of if message or callee else blamed) if pattern != "name-taken"
        member: (owner if function == "__init__" else owner ~ "." ~ function) if function else member or traceback.wanted_name
        parameter: argument if function
        dependent: asker or traceback.failed
        known: "{{ name ~ bounds if bounds else '' }}"
        last_python: change.last_python
  - when: pattern in ("import-fails", "refused-call", "lacks-name")
    goal: {realign: true}
  - say:
      - Install the release of `{{ add_on }}` that its documentation pairs with your TensorFlow, or compile it against yours.
      - {when: bounds, say: "Install a release of `{{ name }}` that satisfies `{{ bounds }}`, with the Python that runs your code."}
      - {when: asker and name is like("^torch"), say: "Use the release of `{{ asker }}` that was made for your {{ name }}, or the {{ name }} that its requirements name."}
      - Upgrade `{{ asker or traceback.failed }}`. If it has no newer release, install its dependencies as they were at the time of its release.
      - Install the version of `{{ name }}` that the code's requirements name. If they name none, take a release from the time of its last change.
check: {say: Run the command that failed again.}
