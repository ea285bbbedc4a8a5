# How reports show which Python failed and what manages it. Readers are as in environment.yaml.
source: Runs of pip, uv, Poetry, pipx and conda; the manuals of PDM and pixi; ComfyUI's README

readers:
  # An isolated build has a site-packages of its own, which is not the reporter's.
  - rank: certain
    near: true
    regex: >-
      (?<![\w.:~/\\-])(?![^\s"']{0,200}(pip-build-env|builds-v\d|[/\\]tmp\w{6,8}[/\\]))(?P<site>([A-Z]:\\[^\n"':<>]{0,200}?|[~./][^\s"':]{0,200}?)[/\\](site|dist)-packages)
  - rank: output
    near: true
    regex: >-
      (^(\(\S+\) ?)?(\S+@\S+[$#]|[$#%❯]|PS [^>\n]{1,200}>|[A-Z]:\\[^>\n]{0,200}>|(#\d+ )?(\[[\w /-]+\] )?RUN) ?(sudo )?(\w+=\S+ )*|^(?=\S+python[\d.]*(\.exe)?[ ](-[mc][ ]|\S+\.py\b))|(^|&&[ ])(?=\S+[/\\]pip3?(\.exe)?[ ]install\b))(?P<launched>[\w.~:/\\-]{1,200}?[/\\](bin|Scripts))[/\\](?!activate)(?P<launcher>[\w.-]+)
  - {rank: output, sets: {no_pip: true}, regex: 'python[\d.]*(\.exe)?: No module named pip\b'}
  - {rank: output, sets: {refuses_pip: true}, regex: 'externally-managed-environment|is externally managed'}
  - {rank: output, sets: {pip_writes: true}, regex: 'Successfully installed \S|Defaulting to user installation'}
  - {rank: command, sets: {makes_venv: true}, regex: '\buv venv\b|-m venv\b|\bVIRTUAL_ENV='}

  - rank: output
    sets: {uv_project: true}
    regex: '\buv (add|sync|lock)\b|\buv\.lock\b|your project.s requirements'
  - {rank: command, sets: {uv_run: true}, regex: '\buv run\b(?![^\n]{0,100}--(no-project|with|script|isolated))|was included because \S+ \(v[\d.]+\) depends on'}
  - {rank: command, near: true, regex: '\buv run (-\S+ (3\.\d+ )?)*(?P<script>[\w./\\][\w./\\-]{0,200}\.py)\b'}
  - {rank: command, sets: {inline_requirements: true}, regex: '^# /// script|\buv (run|add|sync) --script\b|Reading inline script metadata'}
  - {rank: command, sets: {uv_pip: true}, regex: '(?<!\b(or|Otherwise,)\s+`)\buv (pip|venv)\b'}  # not in uv's own hint
  - {rank: command, sets: {uv_system: true}, regex: '\buv pip install[^\n]{0,200} --system\b|UV_SYSTEM_PYTHON'}
  - {rank: command, near: true, regex: '\b(?P<tool_manager>uv tool|pipx) install (-\S+ (3\.\d+ )?)*''(?!(uv|poetry|pdm|xyz)\b)(?P<tool>[a-z][\w.-]*)'}
  - {rank: command, sets: {plain_python: true}, regex: '^\S*[$%] python[\d.]* [^\n]{1,200}\nTraceback'}
  - {rank: command, sets: {uvx: true}, regex: '(^|[$#%>`] ?)(uvx|uv tool run) \S'}
  - {rank: command, near: true, regex: '(^|[$#%>`] ?)(uvx|uv tool run) ((-p|--python) \S+ )?(--from ["'']?)?(?P<tool>[a-z][\w.-]*)'}
  - {rank: command, sets: {pixi: true}, regex: '\bpixi (add|install|run|shell)\b|\bpixi\.(toml|lock)\b'}
  - {rank: command, sets: {pdm: true}, regex: '\bpdm (add|install|sync|run|lock)\b'}

  - rank: output
    regex: >-
      (Collecting|already satisfied:) (?P<listed>[a-z][\w.-]*(\[[\w,-]+\])?([<>=!~]=?[\w.*+]+,?)*)( in [^\n(]{1,300})? \(from -r (?P<listed_in>[^\s()]+)
  - rank: output
    regex: >-
      \b(?P<declares>[a-z][\w.-]* \d[\w.+]* (requires|has requirement) [a-z][\w.-]*([<>=!~]=?[\w.*+]+,?)+)(;[^\n]{0,100})?,? but you have
  - rank: output
    regex: >-
      (The user requested|(?<!conclude that )(you require|your project depends on)|Cannot install|(?=and|,)(?<=Cannot install [^\n]{1,300})(and|,)|depends on both|(?=and)(?<=(?<!conclude that )(you require|your project depends on) \S+ )and) (?P<conflicting>[a-z][\w.-]*(\[[\w,-]+\])?([<>=!~]=?[\w.*+]*[\w*],?)+(?<!,))
  # Poetry names the reporter's project, and only that, without a version.
  - rank: output
    regex: >-
      \b(because|and) [\w.-]+ depends on (both (?P<conflicting>[a-z][\w.-]* \([\w.,*+<>=!^]+\)) and )?(?P<conflicting>[a-z][\w.-]* \([\w.,*+<>=!^]+\))
  - {rank: output, regex: '(?<![\w.-])(?P<involved>[a-z][\w.-]*)(\[[\w,-]+\])?( \(?|[=<>]=)\d[\w.+]*\)? depends on [a-z]'}

# Folders that say what made an environment. The first whose pattern is in the path of site-packages counts.
homes:
  - {pattern: '/pipx/venvs/(?P<tool>[\w.-]+)/', manager: pipx, home: venv}
  - {pattern: '/uv/(data/)?tools/(?P<tool>[\w.-]+)/', manager: uv-tool, home: venv}
  - {pattern: '/uv/(cache/)?archive-v\d', manager: uvx, home: venv}
  - {pattern: '/environments-v\d/[\w.-]+-[0-9a-f]{16}/', manager: uv-script, home: venv}
  - {pattern: '/pypoetry/(Cache/)?virtualenvs/', manager: poetry, home: venv}
  - {pattern: '/\.pixi/envs/', manager: pixi, home: conda}
  - {pattern: '/pdm/venvs/', manager: pdm, home: venv}
  - {pattern: '^/nix/store/', home: nix}
  - {pattern: '/python_embeded/', home: application}
  - {pattern: '^/usr/(local/)?lib(64)?/python|/\.local/lib/python|^/opt/homebrew/(lib|Cellar)/', home: system}

# From which release on a system's own Python refuses pip, by the name of the distribution.
externally_managed: {ubuntu: "23.04", debian: "12", alpine: "3.19", arch: "0"}

# The probe reports ID and ID_LIKE of /etc/os-release. The first that is listed here counts.
systems:
  ubuntu: {family: debian, name: ubuntu}
  debian: {family: debian, name: debian}
  fedora: {family: fedora, name: fedora}
  rhel: &rhel {family: fedora, name: rhel}
  rocky: *rhel
  almalinux: *rhel
  centos: {family: fedora, name: centos}
  amzn: {family: fedora, name: amazon}
  alpine: {family: alpine, name: alpine}
  arch: {family: arch, name: arch}
  opensuse-leap: {family: suse, name: opensuse}
  suse: {family: suse}
