# What the engine looks for around a match. Each marker is a list of patterns, any of which marks a line.
# Conditions see them as `marker.NAME` (anywhere in the report) and `title.NAME`.
markers:
  prompt:
    about: The start of a command's output
    regex:
      - '^(\([\w./ -]{1,60}\) ?)*(\[?[\w.-]+@[\w.-]+[: ][^\n$#%]{0,200}[$#%]|PS [A-Z]:\\[^>\n]{0,200}>|[A-Z]:\\[^>\n]{0,200}>|(ba|z)?sh-[\d.]+[$#]|[$❯➜]) ?\S'
      - '^>>> (?!referenced|defined)'
  named_prompt:
    about: A prompt that names the machine or the environment
    regex:
      - '^(\((?P<environment>[\w.-]{1,60})\) ?)*\[?[\w.-]+@(?P<host>[\w.-]+)[: ][^\n$#%]{0,200}[$#%]'
  another_try:
    about: Prose that introduces another attempt
    regex:
      - '\b(also|then|next|later) (tried|tested|attempted)\b'
      - '\b(on|in|with|using) (another|a different|a second|my other|a fresh|a new) (machine|server|host|computer|pc|laptop|system|node|container|image|(conda |virtual )?env(ironment)?|venv)\b'
      - '\b(second|third|another) (attempt|try)\b|^\W*(attempt|try|case) #?[2-9]\b'
      - '\bafter (that|which),? I\b|\b(if|when) I (instead|downgrade|upgrade|switch)\b|\bafter (downgrading|upgrading|switching)\b'
  moved_on:
    about: Prose that says that one failure is cured and another has come
    regex:
      - '\b(error|problem|issue) (went away|is gone|disappeared|(is|was) (now )?(fixed|solved|resolved))|\b(that|this) (fixed|solved|resolved) (it|the|that)|\bgot past\b|\bafter installing it\b'
      - '\bnow (I (get|see|have)|I.m getting|it (fails|says|gives))|\b(get|getting|got|is|gives) a (new|different) error'
  works:
    about: Prose that says that a set-up works
    regex:
      - '(?<!(not|n.t|never|longer) )\b(works?|worked|working|runs?|ran|was|is|(import|install|load|compile)(s|e?d)|builds|built) (just |perfectly )?(fine|well|ok|okay)\b'
      - '(?<!(not|n.t|never|longer) )\b(works|worked) (with|on|in|under|for|if|when)\b|\bused to work\b|\b(fixes|fixed|solves|solved|resolves) (it|this|the)\b'
      - '(?<!(not|n.t|never|longer) )\b(works|worked|succeeds|helps|helped)\W*\Z|\bno (such )?(problems?|issues?|errors?) (with|on|in)\b|\b(has|had) no (such )?(problem|issue|error)|\blast (working|good)\b'
  another_set_up:
    about: Other prose whose versions are not those of the failing environment
    regex:
      - '\b(should I|do I (need|have) to|readme says|docs? says?|requires)'
  fact_row:
    about: A row of a list of packages or of facts about the machine
    regex:
      - '^([-*] |\[(pip3?|conda)\] )?[a-z][\w.-]{0,60}([ ]+|==)v?\d[\w.+!]*([ ]+\S+){0,2}$|^Package[ ]+Version|^[-= |+]{5,}$'
      - '^([-*] )?(?!\S*(Error|Exception|Warning))[a-z][\w ()/.-]{0,50}(version|platform|build|OS|available|PyTorch|GPU \d+|CPU|architecture|configuration) ?:( .{0,160})?$'
  package_list:
    about: The output of `pip list` or the like
    regex: ['Package Version( \w+){0,3} -{4}|\[pip3?\] \w|# packages in environment']
  python:
    about: Any sign that Python is involved
    regex: ['python|\bpip3?\b|\buv (pip|sync|add|run)|conda\b|poetry|\.py\b|torch|\bwheel|\.whl|-packages|(?-i:\b[A-Z]\w+Error\b)|\bimport \w']
  other_installer:
    about: Another language's package manager or session
    regex:
      - '\b(gyp|npm) ERR!|\b(gem|bundle|npm|yarn|pnpm|go|cabal|stack|cpanm?|luarocks|opam) (install|add|get) |Failed to build gem|node_modules[/\\]|\bcargo (install|build)\b|failed to run custom build command|\b(with|via|using) (luarocks|npm|yarn|cargo|bundler|rubygems)\b'
      - 'install\.packages\(|CMD INSTALL |^> library\(|\bdyn\.load\(|^julia> |\bPkg\.(add|build)\(|UnsatisfiedLinkError|\*\* BUILD FAILED \*\*'
  python_at_work:
    about: What shows that Python, or one of its installers, is what ran
    regex: ['\bpip3? install|\buv (pip|sync|add|run)|\bpoetry |setup\.py|\.py", line|-packages[/\\]|\.whl\b|(?-i:\b(Import|ModuleNotFound)Error\b)|^import \w|\.cpython-|Python\.h|maturin|pyo3|building wheel|\bwheels?\b|\.py\b']
  linter:
    about: A checker of source code, whose messages about imports are not Python's
    regex: ['\b(pylint|pylance|pyright|mypy|linter)\b']
  own_plans:
    about: Prose of someone who works on the project
    regex: ['\bwe (should|might|could|need to|have to|ought to) (\w+ )?(fix|solve|move|add|find|investigate|update|change|drop|remove|look|check|make|pin)|Originally posted by|\bI(.ll| will) (fix|rename|change|add|update|remove|move)\b']
  remark:
    about: Prose that corrects the project's instructions
    regex: ['\b(readme|docs|documentation|instructions)\b.{0,60}\b(wrong|typo|incorrect|outdated|should)\b|\b(it|this|that) should (say|be|read) \W*(pip|conda|import|python)']
  native_build:
    about: A build by a general build tool
    regex: ['\b(cmake|ninja|bazel|meson|cargo build|msbuild)\b|\bmakefile|\bmake (-j|install|all)|\bwith make\b']

  install_command:
    about: A command that installs or builds
    regex:
      - '\b(pip[\d.]*(\.exe)?|pipx|pipenv|conda|mamba|micromamba|pixi|poetry|pdm|uv|mim)( -\S+){0,3} (install|add|sync|lock|wheel|update|download|create|env (create|update)|venv|build|tool install|python install)\b'
      - '\bsetup\.py( -\S+){0,3} (install|develop|build\w*|bdist\w*|egg_info)\b|-m build\b'
      - '\b(docker|podman)( buildx|.compose)? build\b|\bbazel build\b|\bcmake (-|\.)|(^|[$#>] )(sudo )?(make|ninja|gmake)( -|$| install| all)'
  install_output:
    about: What only an installer or a build prints
    regex:
      - '(?-i:Collecting (?!env|package)\S|Looking in (indexes|links):|Requirement already satisfied|Installing (build dependencies|collected packages|backend dep)|Getting requirements to build|Preparing (editable |wheel )?metadata|Building (wheels?|editable) for|Running setup\.py|Obtaining file:)'
      - '\bpip[/\\]+_(internal|vendor)\b|\bpip\._(internal|vendor)\b|\bpip-(install|build|req-build|wheel|unpack)-|\bpyproject_hooks\b|\bbuild_meta\b|\bsetup\.py", line|\bbuild_ext\b'
      - 'subprocess-exited-with-error|metadata-generation-failed|legacy-install-failure|Could not (install packages|build wheels|find a version|fetch URL)|No matching distribution|Failed (building|to build)\b|Command errored out'
      - '(?-i:Failed to (download and build|download [`]|prepare distributions|install|fetch: |write to the (distribution|client) cache|extract archive|read [`]|unzip wheel)|Resolved \d+ packages? in|No solution found when|The build backend returned|error: Request failed after|error sending request for url)'
      - '(?-i:Solving environment|Collecting package metadata|\bConda\w+(Error|Exception)|(Preparing|Verifying|Executing) transaction|Installing dependencies from lock|Package operations:|Resolving dependencies)'
      - '(?-i:ninja: (build stopped|error)|\bg?make(\[\d+\])?: \*\*\*|CMake (Error|Warning)|^-- (Configuring|The CX?X? compiler|Detecting|Check for)|^FAILED: |\] (Building|Linking) (C|CXX|CUDA|HIP) |compilation terminated|collect2: |Error (compiling objects|building extension))'
      - '(?-i:\b(cc1plus|cc1|cicc|ptxas|cudafe\+\+|nvcc|hipcc|gcc|g\+\+|c\+\+|clang\+\+|clang|rustc|ld|ld\.lld)(-\d+)? ?(: (fatal |internal compiler )?error|fatal|error)|\.(c|cc|cpp|cxx|cu|h|hpp|cuh)(:\d+:\d+|\(\d+\)): (fatal )?error|error: command .{1,200} failed)'
  program_output:
    about: What shows that a program was running, not an installer
    regex:
      - '(?-i:Traceback \(most recent|File "[^"\n]+", line \d|\b(URLError|HTTPSConnectionPool|DataLoader|Epoch)\b)|^(\S+ )?python[\d.]* (?!setup\.py|-m (pip|build))(-|\S+\.py\b)'
  source_archive:
    about: The download of a source archive. It keeps, in a large log, the lines that say who asked for a build
    regex: ['Collecting .{1,600} (Downloading|Using cached) \S{1,300}\.tar\.gz']
  success:
    about: The end of an install that worked
    regex:
      - '(?-i:Successfully installed \S|^Installed \d+ packages? in|Finished processing dependencies|Executing transaction: .{0,20}done|Build completed successfully)'
  install_failed:
    about: An installer's or a build's closing lines
    regex:
      - 'Failed (building (wheel|editable)|to build (?!the (engine|model|graph))\S)|Could not build wheels|subprocess-exited-with-error|metadata-generation-failed|legacy-install-failure|did not run successfully|Command errored out with exit|setup\.py (egg_info|install).{0,20} failed|Encountered error while (trying to install|generating package)'
      - 'ninja: build stopped|^FAILED: \S+\.o(bj)?\b|Error compiling objects for extension|Error building extension|Installing \S+ \(\S+\): Failed|The build backend returned an error|Pip (failed|subprocess error)|Error running pip|error: command \S+ failed with exit|ChefBuildError|Backend subprocess exited|This error originates from (a subprocess|the build backend)|Setup script exited with|Command errored out|SKBuildError|An error occurred while (building|configuring) with CMake'
      - '(failed to solve|executor failed running|The command|ERROR: process).{0,300}(pip3? install|setup\.py).{0,300}(exit code|non-zero code)'

  warning:
    about: What stands before a match on a line that the program survives
    regex:
      - '(?-i:Warning\b[:(]|\bWARN(ING)?\b|\bwarning:|\bINFO\b|\bDEBUG\b|^W |\bError caught was|\b(Skipped|SKIPPED)\b|\b[WI] \S+:\d+\])'
  source_code:
    about: What stands before a match that is inside a string of a program
    regex:
      - '(\braise [\w.]+\(|\b(print|warn|warning|info|debug)\(|^(-+> ?)?\d+ (f|\w+ = f?)?)f?(["][^"\n]*|[''][^''\n]*)\Z'
  warning_opening:
    about: A line that leaves the rest of its warning to the next
    regex: ['(?-i:Warning:)\s*\Z', '\b(will not be (enabled|available|used)|falling back\b[^\n]*)\W*\Z']
  carries_on:
    about: Prose that says that the program runs in spite of a message
    regex:
      - '\b(still|seems to|appears to|continues to|but( it| the \w+)?) (runs?|works?|trains?|continues?|finish(es|ed)?)\b(?! (out|into|only))|\b(safe(ly)?|ok(ay)?|fine|can I) (to |just )?ignore|\b(does|will|would) (it|this|that) (matter|affect)'
      - '有(什么)?影响|会影响|没有中断|可以忽略|还是?在(往下)?(走|跑|运行|训练)'
  failure:
    about: An error of any kind
    regex:
      - '(?-i:\b[A-Za-z_.]*[a-z](Error|Exception|Exit|Interrupt)(: +\S|$)|^Error: ?\S|\b(OS|IO|EOF|URL|HTTP|SSL)Error: )'
      - '(?-i:(?<!\b(this|the|an|same|following|below|of|with|got|get|gives|(?i:max|mean|abs\w*|relative|average|std)) )\b(fatal )?error( [A-Z]+\d+)? ?:[ ]+\S|^ERROR: |CMake Error|Segmentation fault|core dumped|Check failed|Assertion .{1,200} failed|GGML_ASSERT|CUDA error|undefined (symbol|reference)|cannot open shared object)'
  load_error:
    about: The message for a binary that does not load, which names that binary
    regex: ['(?-i:\b(ImportError|OSError): |\.so: undefined symbol)']
  follow_on:
    about: An error that only passes on an earlier one
    regex:
      - '^Aborted( \(core dumped\))?$|^This application failed to start because|Failed to (import|load|build|initiali[sz]e)|Could not (import|load|build)|Unable to (import|load)|(ImportError|ModuleNotFoundError|NameError|CalledProcessError|SystemExit)\b|failed to be inspected|Failed to infer device|JIT compilation failed|dependency resolver does not'
      - 'subprocess-exited|metadata-generation|legacy-install|Failed building|Command errored|command .{1,200} failed|returned (non-zero|1 exit)|linker command failed|Error (compiling objects|building extension)|failed to solve|did not complete successfully|Engine (core|process)|BackendCompilerFailed|(ChildFailed|Inductor)Error|conda run'
  set_up_error:
    about: An error that a warning about the set-up may well have led to
    regex: ['cuda|gpu|device|cudnn|cublas|kernel|operator|backend|extension|librar|driver|compil|\bdnn\b|numpy']
  exhaustion:
    about: An error of a program that asks for more than the machine has, which no warning about the set-up leads to
    regex: ['out ?of ?memory|\bOOM\b|not enough memory|free memory|no available memory']
  others_work:
    about: Prose that says that the rest of the program works
    regex: ['\b(other|another|all other) \w+( \w+)? (works?|runs?|loads?|are (fine|ok))\b|\b(everything|all) else (works|is fine)|\bonly (this|that|one) (model|op\w*|kernel)']
  absence:
    about: Words with which prose may retell an error (retellings.yaml)
    regex: ['missing|\blacks?\b|fails without|not found|not installed|not (on|in) (the |my )?path|t exist|t be (found|located|opened|loaded)|(t|to) (find|locate|open|load)\b|找不到|缺少|不存在|fail(s|ed|ing) (to|while|when|at)? ?(build|compil)']
  retold_error:
    about: Prose that passes on what an error said
    regex: ['\b(it|pip|error|which) (says|said|complains|tells me)( that| about)? (?!(the )?following|this|:)(\S+ ){1,6}(is )?(missing|not (found|installed))']
  build_error:
    about: A compiler's, linker's or build script's own message
    regex:
      - '(?-i:(:\d+|\(\d+(,\d+)?\)) ?: (fatal )?error|\berror [A-Z]+\d{3,}|error\[E\d+\]|CMake Error|undefined reference|Undefined symbols|nvcc (fatal|error)|\bld(\.\w+)?: |\b(?!(CalledProcess|ChefBuild|SKBuild|CondaEnv)(Error|Exception))[A-Za-z]+(Error|Exception): (?!Error (compiling|building)|.{0,2000}(returned non-zero|exited with|failed with exit|[Ff]ailed building|Pip failed)))'
  code_block:
    about: A fenced block that holds more than a command
    regex: ['^```\w*\n(?!```)[^\n]{1,300}\n(?!```)[^\n]{1,300}\n']
  screenshot:
    about: An image in place of text
    regex: ['!\[[^\]\n]{0,200}\]\(http|<img |github\.com/user-attachments/assets/']
  install_complaint:
    about: Prose that says that installing or importing fails
    regex:
      - '\b(can.?t|cannot|can not|could ?n.?t|could not|unable to|won.?t|will not|does ?n.?t|does not|fail(s|ed|ing)? to|not able to|never able to) (be |get it |even )?(pip )?(install|import)(ed)?\b'
      - '\b(install(ation|ing)?|import(ing)?)( \S+){0,3} (fails|failed|is failing|gives (me )?(an |the |this )?error)|\b(after|when|while|during) (the )?install\w*.{0,40}\berror'
      - '\b(pip3?|conda|uv pip|poetry|setup\.py) (install|add|env create)\b[^\n]{0,200}\b(fails|failed|(has|gives|gets?|got|throws|raises?) (an |the |this |some )?errors?)\b'
      - '\b(install(ing)?|import(ing)?|building|compiling) (\S+ ){0,4}(gives|throws|raises|ends in|results in|I (get|got)) (\S+ ){0,2}errors?\b'
      - '安装.{0,6}(失败|报错|不了|不上|不成功|出错)|装不上|无法安装'
  other_source:
    about: An install from a repository or a folder rather than by name
    regex: ['git\+(https|ssh):|git clone|pip3? install( -\S+)* \.']
  direct_build:
    about: A build that pip does not drive
    regex: ['python[\d.]* setup\.py (install|develop|build\w*)(?!\w| did not)|cmake --build']
  request_form:
    about: A field of a feature request's template
    regex: ['^\W*(Is your feature request related|The feature, motivation and pitch|Describe the solution you.d like)', '^(#+|\*\*)\W*(Feature (request|description)|Feature\W*$|Describe the (feature|enhancement)|Proposed (new )?(feature|change)|What feature)']
  wish:
    about: Prose that asks for something new
    regex: ['\b(would|it.d) be (really |very )?(nice|great|helpful|useful|good|better)\b|\bI.d (like|love) to (see|propose|suggest|request)|\bI (propose|suggest)\b|\bfeature request\b|\bnice to have|\bit should (say|tell|mention|warn)']
  sharing:
    about: Prose that passes on a solution rather than asking for one
    regex:
      - '\b(sharing|posting|leaving) (this |it )?(here )?(in case|for others|so (that )?others)|\bin case (some|any)(one|body)( else)? (faces|hits|runs into|has|encounters)'
      - '^\W*if you (encounter|see|get|hit|run into) (this|the following|such an?) error,? please (install|update|upgrade|use|run)'
      - '\bhope (this|it) (is helpful|helps|is useful) (to |for )?(everyone|others|(some|any)one else)'

  install_title:
    about: A title about installing or building
    regex:
      - '(?<!un)install|\b(pip3?|uv|poetry|conda|wheels?|setup\.py|cmake|nvcc|linking|linker|dockerfile)\b|(?<!torch.)\b(build(s|ing)?|compil(e|es|ing|ation))\b|安装|编译|установ|インストール'
  install_topic:
    about: A title about getting the software to install, load or see the GPU at all
    regex:
      - '(?<!un)install|\b(pip3?|uv|poetry|conda|wheels?|setup|cmake|import\w*|module\w*|dll|\.so|librar(y|ies)|dependenc\w+)\b|(?<!torch.)\b(build(s|ing)?|compil(e|es|ing|ation))\b|安装|编译|导入|установ|インストール'
      - '\b(gpus?|cuda|driver)\b.{0,25}\b(not (being )?(detected|found|available|recogni[sz]ed)|unavailable)|(detect|find|see|recogni[sz]e)\w* (the |my |any )?(gpu|cuda)|is_available|(in)?compatib|\b(version|dependency|package|torch) conflict|\bconflict\w* (between|with)|\b(driver|version|cuda) mismatch'
  failure_topic:
    about: A title that reports some failure
    regex: ['error|fail|warn|problem|issue|help|\bnot\b|n.t\b|cannot|unable|broken|missing|报错|错误|失败|问题|警告']
  other_topic:
    about: A title about how a program that runs behaves
    regex:
      - '\b(slow(er|ly|down)?|performance|throughput|latency|speed|hang(s|ing)?|stuck|deadlock|leak|oom|out of memory|nan|accuracy|garbage|gibberish|(wrong|incorrect|different|inconsistent|unexpected) (\w+ )?(results?|outputs?|values?|shapes?|answers?))\b'
      - '(load\w*|open\w*|unpickl\w+) .{0,25}(checkpoint|weights|\.?pkl|pickle|\.pth?\b)|torch\.load|\bpkl\b|\bpickle'
  request_title:
    about: A title that marks a request, a proposal or a maintainer's note
    regex:
      - '^\W*(feature( request)?|feat|fr|rfc|proposal|enhancement|roadmap|tracking( issue)?|tracker|docs?|documentation|new model|discussion|chore|refactor|todo|psa|tip|guide|solved|fixed|resolved)(\(\w+\))? ?[\]):】]|(?<!(not|n.t|un) ?)(?-i:\b(RE)?SOLVED\b)|[\[(](re)?solved[\])]'
      - '\b(feature request|tracking issue|roadmap|clarification)\b|\b(confusing|misleading|unclear|unhelpful|hard to read)\b.{0,60}\b(message|hint|wording)s?\b|\b(message|warning|output|hint|errors?)( \w+){1,2} \b(confusing|misleading|unclear|unhelpful|hard to read|wording)\b|\b(should|could) (give|show|print|include|have) (\w+ ){0,3}(hint|message|warning)|^\W*(improve|better|clearer|nicer)\b.{0,60}\b(message|hint|error|diagnostic)s?\b|^\W*(request(ing)?|proposal|suggestion)\b(?! (fail|time|err))|^\W*(please )?(publish|provide|release|ship|add|upload) (?!.*\b(crashes|fails|is broken)).{0,50}\b(wheels?|binaries|builds)\b'
  wish_title:
    about: A title that asks for a change. With an error and no other sign of a wish, it is still a report
    regex:
      - '^\W*((please|pls|(could|can) (you|we)( please)?) (?!help|fix|tell|explain|check|see|look|advi|assist|guide|give|provide (the|a|your) (req|env|version))\w+|(add|allow|consider|disable|document|write (down|up)|drop|expose|include|relax|loosen|remove|ship|bundle|make .{1,40} optional|(show|print|give|raise) an?)\b(?! (fail|error|not)))'
      - '(?<!\b(I|how|what|which|why) )\b(should|could) (not |also |really )?(?!I\b|not\b|we\b|you\b)(be (more |made )?(clearer|better|optional|documented|improved|relaxed)|indicate|mention|say|warn|explain|document|list|(?<=not )(fail|require|depend))\b'
  install_failure_title:
    about: A title that says that installing, building or importing fails
    regex:
      - '\b(can.?t|cannot|can not|could ?n.?t|could not|unable to|won.?t|does ?n.?t|does not|not|fail(s|ed|ing|ure)? to|never able to|how to fix)( \S+){0,2} \W?(install|import)(ed|(?<=(not|n.t) install)ing)?\b(?! (a |the |my )?(model|data|checkpoint|weights|graph|file|\.?(csv|json|xlsx?)\b))'
      - '\b(install(ation|ing)?|import(ing)?(?!.{0,30}\b(json|csv|data|models?|files?|checkpoints?)\b)|pip3?)\b.{0,40}\b(fail(s|ed|ing|ure)?|errors?|problems?|trouble|difficult|broken|not (succeed|work)\w*)\b|\b(errors?|fail(ure|ed|s)?|problems?|trouble|issues?)( \S+){0,2} (install|import)(ing|ation)?\b'
      - '\b(not|n.t) (\w+ )?(found|recogni[sz]ed|importable|available|work\w*)\b.{0,40}\bafter (\w+ )?install|\b(trouble|problems?|issues?|difficult(y|ies)|help) (with|in|on|during) .{0,40}\binstall(ation|ing)?\b'
      - '\b(creat(e|ing)|set(ting)? ?up) (the |a )?(conda )?env(ironment)?\b.{0,20}\b(fail|error)|\benv(ironment)? (creat(e|ion)|set ?up) (fail|error)|环境.{0,6}(失败|报错|出错)'
      - '\b(ImportError|ModuleNotFoundError)\b|Failed building wheel|Could not build wheels|安装.{0,12}(失败|报错|不了|不上|不成功|出错|问题)|装不上|无法安装'
  install_tag:
    about: The tag that an installation form puts before its titles
    regex: ['^\W*installation\W*[\]:]']
  build_failure_title:
    about: A title that says that compiling fails
    regex:
      - '\b(can.?t|cannot|could ?n.?t|could not|unable to|won.?t|does ?n.?t|does not|fail(s|ed)? to) (build|compile)\b(?! (a |the |my )?(model|engine|graph))|\b(build|compilation) (fail(s|ed|ure)|errors?)\b|\b(errors?|fail(s|ed|ure)) (when|while|during|in) (build|compil)(ing|ation)\b|编译.{0,6}(失败|报错|不过|出错)'
