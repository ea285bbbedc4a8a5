# How reports state facts about a machine. A reader's named groups hold values and `sets` holds fixed ones;
# `name` with `version` is a distribution's version. The highest rank wins: certain (the error's own paths and
# messages), output (a tool's), hint (a form's field), command (what was asked for), prose. Readers of one rank
# must agree, unless they are `near`: then the one closest to the error counts. An `event` is an install: it outdates
# earlier output, and says nothing about an error before it.

facts:
  project: The repository's own distribution with its version, such as vllm 0.9.2
  os: linux, macos or windows
  distro: debian, fedora, alpine, arch or suse (each with its relatives)
  distro_name: ubuntu, debian, fedora, rhel (with its rebuilds), centos, amazon, alpine, arch or opensuse
  distro_version: That distribution's release, such as 24.04 or 43
  bits: 32 or 64, the word size of the Python that failed
  arch: x86_64, aarch64, armv7l, i686, ppc64le, s390x or riscv64
  macos: The version of macOS
  glibc: The version of the system's C library
  gcc: The version of the system's GCC
  python: The version of the Python that failed
  python_command: How the reporter starts Python, where plain `python` would not do
  torch: The version of torch as reported, such as 2.1.0+cu121
  variant: The build of torch, such as cpu, cu121 or rocm6.2
  torch_cuda: The CUDA version that torch was built with
  cxx11: Whether torch says that it uses the C++11 ABI
  toolkit: The version of the CUDA toolkit (nvcc)
  cuda: The toolkit's version, or else whatever the reporter calls their CUDA version
  driver: The version of NVIDIA's driver
  driver_cuda: The newest CUDA version that the driver supports (nvidia-smi's "CUDA Version")
  vendor: The GPU's maker, nvidia or amd
  gpus: The GPUs' names
  gpu: The GPU's name, if all are alike
  capabilities: The GPUs' compute capabilities, if all are known
  capability: The GPU's compute capability, if all are alike
  jetson: The machine is an NVIDIA Jetson
  installer: pip, uv, poetry, pdm or conda
  pipx: The install is by pipx, which ignores the active environment
  conda: The Python is in a conda environment
  venv: The Python is in a virtual environment
  container: It runs in a container
  nvidia_container: It runs in one of NVIDIA's framework containers, which bring their own torch
  dockerfile: The failure is in an image's build
  docker_build: The reporter's command builds an image
  docker_run: The reporter's command starts a container from the host, without a shell in it
  own_python: The program is an application whose launcher makes an environment of its own
  nix: The packages are in the Nix store
  notebook: It runs in a notebook
  colab: It runs on Colab or Kaggle
  wsl: It runs under WSL
  root: The user is root
  shell: On Windows, powershell or cmd
  building: The distribution that was being built
  importing: The module that was being imported

shown_as:
  distro: "{} family"
  python: Python {}
  torch: torch {}
  variant: "{} build"
  installer: installs with {}
  conda: conda environment
  toolkit: CUDA toolkit {}
  driver: driver {}
  driver_cuda: driver's CUDA {}

aliases: {pytorch: torch}

codenames: {buster: "10", bullseye: "11", bookworm: "12", trixie: "13", bionic: "18.04", focal: "20.04", jammy: "22.04", noble: "24.04"}

architectures:
  {x86_64: x86_64, x86-64: x86_64, amd64: x86_64, aarch64: aarch64, arm64: aarch64, armv7l: armv7l, i686: i686,
   ppc64le: ppc64le, s390x: s390x, riscv64: riscv64}

readers:
  # The system
  - {rank: certain, near: true, sets: {os: windows}, regex: '(?-i:\b[A-Za-z]:\\+[\w (]|\b[A-Z]:/(Users|Program)|WinError|DLL load failed)'}
  - {rank: certain, near: true, sets: {os: macos}, regex: '(?-i:(?<![\w:])(-[IL])?/Users/|\.dylib\b|-darwin\.so|/opt/homebrew/|/Library/(Frameworks|Developer)/|\bmacosx-\d|mach-o file)'}
  - {rank: certain, near: true, sets: {os: linux}, regex: '(?-i:-linux-(gnu|musl)|/dist-packages\b|(?<![\w:])/(home|root|usr/lib64|lib64)/|File "/(app|workspace)/|\b(temp|lib|bdist)\.linux-)'}
  - {rank: certain, sets: {os: macos}, regex: "You're on macOS \\("}
  - {rank: certain, sets: {os: linux}, regex: "You're on Linux \\("}
  - {rank: certain, regex: "You're on \\w+ \\('\\w+?_(?P<arch>x86_64|aarch64|arm64|amd64)'\\)"}
  - {rank: output, sets: {os: linux}, regex: '(OS|Platform|platform): Linux|\] on linux|GNU/Linux|Libc version: glibc|Platform: linux-'}
  - {rank: output, sets: {os: windows}, regex: '(OS|Platform): (Microsoft )?Windows[- ]\d|\] on win32|Platform: win-64'}
  - {rank: output, sets: {os: macos}, regex: '(OS|Platform): macOS[- ]\d|\] on darwin|Platform: osx-|Apple clang'}
  - {rank: hint, sets: {os: linux}, regex: 'cannot open shared object|\.so(\.\d+)*: (undefined symbol|version)|\(core dumped\)|/usr/bin/ld\b|/opt/conda/|/usr/local/cuda|linux\w*_(x86_64|aarch64)\.whl'}
  - {rank: hint, sets: {os: windows}, regex: 'win_amd64|egg-info\\\w|Microsoft Visual|Building for: (NMake|Visual Studio)|\b(python|cl|nvcc|pip)\.exe\b|\w\.(dll|pyd)\b'}
  - {rank: prose, sets: {os: linux}, regex: '\b(linux|ubuntu|debian|centos|fedora|rhel|alpine)\b'}
  - {rank: prose, sets: {os: windows}, regex: '(?<!(sliding|context|attention) )\b(windows|win ?(10|11)|on win|powershell)\b'}
  - {rank: prose, sets: {os: macos}, regex: '\b(macos|mac os|macbook|apple silicon|(?-i:[Mm]acs?)(?! address|[:=_-]))\b'}
  - {rank: output, sets: {distro: debian}, regex: 'OS: (Ubuntu|Debian|Linux Mint|Pop!_OS)|\((Ubuntu|Debian) \d|/lib/(x86_64|aarch64)-linux-gnu/|/dist-packages/|(x86_64|aarch64)-linux-gnu-g(cc|\+\+)|try apt install'}
  - {rank: output, sets: {distro: fedora}, regex: 'OS: (Fedora|CentOS|Red Hat|Rocky|AlmaLinux|Amazon Linux|Oracle Linux)|\(Red Hat \d|-redhat-linux/|/rpm/redhat/'}
  - {rank: output, sets: {distro: alpine}, regex: 'OS: Alpine|-linux-musl|Error relocating|ld-musl'}
  - {rank: output, sets: {distro: arch}, regex: 'OS: (Arch Linux|Manjaro|EndeavourOS)|try ''pacman -S'}
  - {rank: prose, sets: {distro: debian}, regex: '\b(ubuntu|debian|raspberry pi os|apt(-get)? install|python:3[\d.]*-slim)'}
  - {rank: prose, sets: {distro: fedora}, regex: '\b(fedora|centos|rhel|red hat|rocky ?linux|almalinux|amazon linux|(yum|dnf) install)'}
  - {rank: prose, sets: {distro: alpine}, regex: '\b(alpine|apk add)\b'}
  - {rank: prose, sets: {distro: arch}, regex: '\b(arch ?linux|manjaro|endeavouros|pacman -S)'}
  - {rank: prose, sets: {distro: suse}, regex: '\b(opensuse|sles|zypper)\b'}
  - {rank: output, sets: {distro_name: ubuntu}, regex: '(^OS ?:|PRETTY_NAME=|^Description:) ?"ubuntu( (?P<distro_version>[12]\d\.(04|10))(?!\d))?'}
  - {rank: prose, sets: {distro_name: ubuntu}, regex: '(?<![\w(-])ubuntu(?![a-z])([ :-]{0,2}(?P<distro_version>[12]\d\.(04|10))(?!\d))?'}
  - {rank: output, sets: {distro_name: debian}, regex: '(^OS ?:|PRETTY_NAME=|^Description:) ?"debian( GNU/Linux)?( (?P<distro_version>1\d|9)(?!\d))?'}
  - {rank: prose, sets: {distro_name: debian}, regex: '(?<![\w(-])debian( GNU/Linux)?(?![a-z])([ :-]{0,2}(?P<distro_version>1\d|9)(?!\d))?'}
  - {rank: output, sets: {distro_name: fedora}, regex: '(^OS ?:|PRETTY_NAME=|^Description:) ?"fedora( Linux| Workstation)?( (?P<distro_version>[2-5]\d)(?!\d))?'}
  - {rank: prose, sets: {distro_name: fedora}, regex: '(?<![\w(-])fedora( Linux| Workstation)?(?![a-z])([ :-]{0,2}(?P<distro_version>[2-5]\d)(?!\d))?'}
  - {rank: output, sets: {distro_name: rhel}, regex: '(^OS ?:|PRETTY_NAME=|^Description:) ?"(rhel|Red Hat Enterprise Linux|Rocky ?Linux|AlmaLinux)( (?P<distro_version>[7-9]|10)(?!\d))?'}
  - {rank: prose, sets: {distro_name: rhel}, regex: '(?<![\w(-])(rhel|Red Hat Enterprise Linux|Rocky ?Linux|AlmaLinux)(?![a-z])([ :-]{0,2}(?P<distro_version>[7-9]|10)(?!\d))?'}
  - {rank: output, sets: {distro_name: centos}, regex: '(^OS ?:|PRETTY_NAME=|^Description:) ?"centos( Linux| Stream)?( (?P<distro_version>[6-9]|10)(?!\d))?'}
  - {rank: prose, sets: {distro_name: centos}, regex: '(?<![\w(-])centos( Linux| Stream)?(?![a-z])([ :-]{0,2}(?P<distro_version>[6-9]|10)(?!\d))?'}
  - {rank: output, sets: {distro_name: amazon}, regex: '(^OS ?:|PRETTY_NAME=|^Description:) ?"Amazon Linux( (?P<distro_version>2023|2)(?!\d))?'}
  - {rank: prose, sets: {distro_name: amazon}, regex: '(?<![\w(-])Amazon Linux(?![a-z])([ :-]{0,2}(?P<distro_version>2023|2)(?!\d))?'}
  - {rank: output, sets: {distro_name: alpine}, regex: '(^OS ?:|PRETTY_NAME=|^Description:) ?"alpine( Linux)?( v?(?P<distro_version>3\.\d\d?)(?!\d))?'}
  - {rank: prose, sets: {distro_name: alpine}, regex: '(?<![\w(-])alpine( Linux)?(?![a-z])([ :-]{0,2}v?(?P<distro_version>3\.\d\d?)(?!\d))?'}
  - {rank: output, sets: {distro_name: opensuse}, regex: '(^OS ?:|PRETTY_NAME=|^Description:) ?"opensuse( Leap)?( (?P<distro_version>1\d\.\d)(?!\d))?'}
  - {rank: prose, sets: {distro_name: opensuse}, regex: '(?<![\w(-])opensuse( Leap)?(?![a-z])([ :-]{0,2}(?P<distro_version>1\d\.\d)(?!\d))?'}
  - {rank: prose, sets: {distro_name: arch}, regex: '\barch ?linux\b'}
  - {rank: hint, sets: {distro_name: ubuntu}, regex: '\(Ubuntu [\w.-]+~(?P<distro_version>[12]\d\.04)|nvidia/cuda:\S+-ubuntu(?P<distro_version>[12]\d\.04)'}
  - {rank: hint, sets: {distro_name: debian}, regex: '(\bdebian\W{1,3}(\d\d\W{1,3})?|\d-(slim-)?|/debian(-security)? )(?P<distro_codename>buster|bullseye|bookworm|trixie)\b'}
  - {rank: hint, sets: {distro_name: ubuntu}, regex: '\bubuntu\W{1,3}(?P<distro_codename>bionic|focal|jammy|noble)\b'}
  - {rank: certain, near: true, sets: {bits: 32}, regex: '(?-i:\\Python3\d\d?-32\\|\b32 bit \(Intel\)|\b(temp|lib|bdist)\.(win32|linux-(i686|armv7l))-|-(i386|arm)-linux-gnu\w*\.so|\d-win32\.pyd)'}
  - {rank: certain, near: true, sets: {bits: 64}, regex: '(?-i:\b64 bit \((AMD|ARM)64\)|\(64-bit runtime\)|\b(temp|lib|bdist)\.(win-amd64|linux-(x86_64|aarch64))-)'}
  - {rank: output, sets: {bits: 32}, regex: '\(32-bit runtime\)|(Downloading|Using cached) \S+[-_](win32|i686|armv7l)\.whl'}
  - {rank: output, sets: {bits: 64}, regex: '(Downloading|Using cached) \S+_(amd64|x86_64|aarch64|arm64)\.whl'}
  - {rank: prose, sets: {bits: 32}, regex: '\b32.?bits?\)? (version of )?python|\bpython( ?[23][\d.]*)?[ ,(]+32.?bit'}
  - {rank: prose, sets: {bits: 64}, regex: '\b64.?bits?\)? (version of )?python|\bpython( ?[23][\d.]*)?[ ,(]+64.?bit'}
  - {rank: certain, near: true, regex: 'cpython-\w+-(?P<arch>x86_64|aarch64)-linux|[-.]linux-(?P<arch>x86_64|aarch64|armv7l|ppc64le)\b'}
  - {rank: output, regex: '^(OS: .{1,60}\(|Architecture: |Python platform: \S+-|Platform: osx-)(?P<arch>x86_64|aarch64|arm64|armv7l|i686|ppc64le|s390x|riscv64)\b'}
  - {rank: hint, regex: '/lib/(?P<arch>x86_64|aarch64)-linux-gnu|\b(?P<arch>x86_64|aarch64) GNU/Linux'}
  - {rank: prose, sets: {arch: aarch64}, regex: '\b(jetson|apple silicon|m[1-5] (mac|macbook|pro|max)|mac(book)? (pro |air |mini )?m[1-5]|graviton|gh200|dgx spark)\b'}
  - {rank: prose, sets: {arch: x86_64}, regex: '\b(intel(-based| chip| cpu)? i?mac(book)?|mac(book|os)?( pro| air| mini)?[ ,(]+(with )?(an )?intel)\b'}
  - {rank: hint, regex: '/Users/\S{0,80}(cpython-[\d.]+-macos-|-)(?P<arch>x86_64|aarch64)(-none|-apple-darwin)|\b(temp|lib)\.macosx-[\d.]+-(?P<arch>arm64)\b'}
  - {rank: certain, regex: "You're on \\w+ \\('(macosx_(?P<macos>1[1-9]|2\\d)_0|manylinux_(?P<glibc>2_\\d+))_"}
  - {rank: prose, regex: '(?<!(for|than|requires) )\b(mac ?os( ?x)?)[ :-]+(?P<macos>[12]\d(\.\d+){0,2})\b'}
  - {rank: output, regex: 'Libc version: glibc-(?P<glibc>2\.\d+)|ldd \([^)\n]*\) (?P<glibc>2\.\d+)'}
  - {rank: certain, near: true, regex: 'CXX compiler identification is GNU (?P<gcc>[\d.]+)|/usr/include/c\+\+/(?P<gcc>\d+)\b'}
  - {rank: output, regex: '(GCC version ?: |^g(cc|\+\+) )\([^)\n]*\) (?P<gcc>\d+\.\d+(\.\d+)?)'}

  # Python
  - {rank: certain, near: true, regex: '[/\\]python(?P<python>[23]\.\d\d?)t?[/\\]+(site|dist)-packages'}
  - {rank: certain, near: true, regex: '\\Python(?P<python_digits>3\d\d?)(-32)?\\'}
  # A module that gets as far as its symbols has the right tag.
  - {rank: certain, near: true, regex: '\.cpython-(?P<python_digits>3\d\d?)m?-[\w-]{1,30}\.so: undefined symbol'}
  # A build's folders and the wheels that the installer chose name the Python that it runs.
  - {rank: output, regex: '\b(temp|lib)\.(linux|win|macosx)[\w.-]{0,30}?-(cpython-(?P<python_digits>3\d\d?)|(?P<python>[23]\.\d\d?))[/\\]|(Downloading|Using cached) \S+-cp(?P<python_digits>3\d\d?)-cp3'}
  - {rank: output, regex: '^Python( version)? ?:? (?P<python>[23]\.\d+\.\d+) [(|]|Using C?Python (?P<python>3\.\d+\.\d+)|/(lib|include)/python(?P<python>3\.\d\d?)\b'}
  - {rank: prose, regex: '(?<!\b(requires?|needs?|at least|a different) )\bpython( version)?[ :=*`|]{0,8}v?(?P<python>[23]\.\d\d?(\.\d+)?)\b(?![+-]|\.x|\.\d| (or|and) (later|newer|higher|above|up|older|earlier|lower))'}
  - {rank: hint, regex: '^\w[\w.+-]{0,80}-cp(?P<python_digits>3\d\d?)-cp3\d+m?-[\w.]+\.whl$'}
  - {rank: certain, sets: {python_command: '.\python_embeded\python.exe'}, regex: '\\python_embeded\\'}
  - {rank: hint, sets: {python_command: python3}, regex: '/usr/lib/python3/dist-packages|/usr/(local/)?lib(64)?/python3[\d.]*/dist-packages|\bpip3 install|(^|[$#] |`)python3 '}

  # Distributions' versions
  - {rank: certain, regex: '^PyTorch version ?: (?P<torch>\d+\.\d+[\w.+]*)|PyTorch version ?: (?P<torch>\d+\.\d+[\w.+]*) Is debug'}
  - {rank: certain, regex: 'torch\.__version__(\)[^\n]{0,80}| =)? ''(?P<torch>\d+\.\d+\.\d[\w.+]*)'}
  - {rank: output, regex: '\[(pip3?|conda)\] (?P<name>[a-z][\w.-]*)(==| )(?P<version>\d[\w.+]*)'}
  - {rank: hint, regex: '^[-*][ ]+(?P<name>[a-z][\w.-]{1,50})[ ]+(?P<version>\d+\.\d[\w.+]*)$'}
  - {rank: output, regex: '^(?P<name>[a-z][\w.-]{1,50})[ ]+(?P<version>\d+\.\d[\w.+]*)([ ]+[\w./]+){0,2}$'}
  - {rank: output, regex: '(Package Version -+ -+|\G(?!\A))[ ](?P<name>[a-z][\w.-]*)[ ](?P<version>\d+\.\d[\w.+]*)'}
  - {rank: hint, regex: '^''(?P<torch>[12]\.\d+\.\d\+(cpu|cu\d+|rocm[\d.]+))''([ ](\d+\.\d|None|True|False))*$'}
  - {rank: output, regex: '\bName: (?P<name>[\w.-]+) Version: (?P<version>\d[\w.+]*)'}
  - {rank: output, regex: 'already satisfied: (?P<name>[\w.-]+)\S* in .{1,300}\((?P<version>\d[\w.+]*)\)$'}
  - {rank: output, event: true, regex: '(Successfully installed(?![^\n]*(\n[^\n]*){0,4}?\nInstalling (build|backend) dependencies\W+(finished|done))|\G(?!\A))[ ](?P<name>[a-z][\w.-]*?)-(?P<version>\d[\w.+]*)(?=\s|$)'}
  - {rank: output, event: true, regex: '^\+ (?P<name>[a-z][\w.-]*)==(?P<version>\d[\w.+]*)'}
  - {rank: output, event: true, regex: '^[-•*] (Installing|Updating|Downgrading) (?P<name>[a-z][\w.-]*) \((\S+ -> )?(?P<version>\d[\w.+]*)\)$'}
  - {rank: prose, regex: '(?<![\w/.-])(?<!(Downloading|cached|Processing) )(?P<name>[a-z][\w-]*?)-(?P<version>\d+\.\d[\d.]*?)\.tar\.gz'}
  - {rank: output, regex: 'but you have (?P<name>[\w.-]+) (?P<version>\d[\w.+]*)'}
  - {rank: output, regex: '-packages[/\\](?P<name>\w+)-(?P<version>\d[\w.+]*)(-py|\.dist-info)'}
  - {rank: prose, regex: '^(?P<name>[a-z][\w.-]*)==(?P<version>\d[\w.+]*)$'}
  - {rank: hint, regex: '^[-* |]*(?P<name>[a-z][\w-]{2,40})( version)?( \([^)\n]{0,30}\))?[*` ]*[:|=][*` ]*v?(?P<version>\d+\.\d+(\.\d[\w.+]*)?)'}
  - {rank: hint, regex: '^#+ (?P<name>[a-z][\w-]{2,40}) version( \([^)\n]{0,30}\))?:? v?(?P<version>\d+\.\d+(\.\d[\w.+]*)?)$'}
  - {rank: command, event: true, regex: '(Downloading|Using cached) (\S*/)?(?P<name>\w+)-(?P<version>\d[\w.+]*)(%2B\w+)?-(cp|py)\d'}
  - {rank: command, event: true, regex: '(\binstall|\G(?!\A))[^\n=]{0,120}?[ "''](?P<name>[a-z][\w-]*)==?(?P<version>\d+\.\d[\w.+]*\b)'}
  - {rank: prose, regex: '(?<![\w/+.-])(?P<name>(py)?torch)(?<!Successfully installed .{0,2000}|(install|requirement|found for|requires|depends on) .{0,120}(?===))( version)?( is)?(\.|[ :=`-]{0,4})v?(?P<version>[12]\.\d\d?(\.\d+(a0)?)?(\+(rocm\d\.\d(\.\d)?|\w+))?)(?![\w+-]|\.[\dx])'}
  - {rank: prose, regex: '(?<![\w/+.-])(?!(py)?torch|python)(?P<name>[a-z][\w-]{2,40}+)(?<!(install|requires|needs|to|than|for|found|(removed|deprecated|added) in) [\w-]+)( version)?( is)? v?(?P<version>\d{1,4}\.\d+\.\d+(\.?(post|dev|rc)\d+)?)(?![\w+-]|\.\w| or )'}
  - {rank: prose, regex: '(?<![\w/+.-])(?P<name>[a-z][\w-]*+)==(?<!(install|requirement|found for|requires|depends on) .{0,120})(?P<version>\d+\.\d[\w.+]*\b)'}

  # The build of torch
  - {rank: output, regex: 'CUDA used to build PyTorch ?: (?P<torch_cuda>\d+\.\d)|torch\.version\.cuda\)?( =|:)? ''(?P<torch_cuda>\d+\.\d)|^(\[conda\] )?pytorch .{1,60}_cuda(?P<torch_cuda>\d+\.\d)'}
  - {rank: command, sets: {variant: cu118}, regex: '\bpytorch-cuda==?11\.8\b'}
  - {rank: command, sets: {variant: cu117}, regex: '\bpytorch-cuda==?11\.7\b'}
  - {rank: output, regex: 'torch_extensions[/\\]+(Cache[/\\]+)?py\d+_(?P<variant>cu\d{2,3})\b'}
  - {rank: command, regex: '\binstall [^\n]{0,120}\btorch\b[^\n]{0,120} (--index-url|-i)[ =]\S+/whl/(nightly/)?(?P<variant>rocm\d\.\d)'}
  - {rank: output, regex: 'ROCM used to build PyTorch ?: (?P<torch_rocm>\d+\.\d)'}
  - {rank: output, sets: {torch_without_cuda: true}, regex: 'CUDA used to build PyTorch ?: None|Torch not compiled with CUDA enabled|^(\[conda\] )?pytorch .{1,60}cpu_'}
  - {rank: output, sets: {cxx11: true}, regex: '(_C\._GLIBCXX_USE_CXX11_ABI|compiled_with_cxx11_abi\(\))[)"'']*( (=|is|returns))?:? True'}
  - {rank: output, sets: {cxx11: false}, regex: '(_C\._GLIBCXX_USE_CXX11_ABI|compiled_with_cxx11_abi\(\))[)"'']*( (=|is|returns))?:? False'}

  # The toolkit, the driver and the GPU
  - {rank: output, regex: 'Cuda compilation tools, release (?P<toolkit>\d+\.\d+)|CUDA runtime version ?: (?P<toolkit>\d+\.\d+)|CUDA compiler identification is NVIDIA (?P<toolkit>\d+\.\d+)|The detected CUDA version \((?P<toolkit>\d+\.\d+)'}
  - {rank: hint, regex: '(/cuda-|CUDA\\+v)(?P<toolkit>\d\d?\.\d)[/\\]+(bin|include|targets)|nvcc( version| --version| -V)?''( (gives|shows|says|reports|is))?:? (?P<toolkit>\d\d?\.\d)\b'}
  - {rank: hint, regex: '-packages/nvidia/cu(?P<cuda>1\d)/lib/'}
  - {rank: command, regex: 'nvidia/cuda:(?P<toolkit>\d+\.\d)\S*-devel'}
  - {rank: prose, regex: '(?<!Driver Version: [\d.]+ |nvidia-smi\W{1,3}(\w+\W{1,3})?|((built|compiled|compatible|compile|torch|wheels?|\d) with|for|compile|by) |[/-])\bcuda( toolkit| ver(sion)?)?( is)?[ :=*`|]{0,6}v?(?P<cuda>(9|1\d)\.\d)\b'}
  - {rank: output, regex: 'Driver Version: (?P<driver>\d{3}\.[\d.]+) CUDA Version: (?P<driver_cuda>\d+\.\d+)'}
  - {rank: hint, regex: '\bdriver( version)?( is)?[ :=*`|]{1,8}(?P<driver>[3-9]\d\d\.\d\d+(\.\d+)?)\b'}
  - {rank: output, regex: '\bGPU \d+: (?P<gpu>(NVIDIA|Tesla|GeForce|Quadro|TITAN|A\d+|H\d+)[\w -]{0,40}?)(?= \(UUID| GPU \d| Nvidia driver|$)'}
  - {rank: output, regex: '(^|\|) ?\d+ (?P<gpu>(NVIDIA|Tesla|GeForce|Quadro)[\w .-]{1,30}?) (On|Off|WDDM|TCC) +\|'}
  - {rank: prose, regex: '\b(?P<gpu>[RG]TX ?(PRO |A)?\d{3,4}( ?(Ti|Super|Ada))?|(?-i:[AHB][128]00|GH200|V100|P100|A10G?|A40|A6000|L40S?|H20|T4|L4))\b'}
  - {rank: output, sets: {vendor: nvidia}, regex: 'NVIDIA-SMI \d|GPU \d+: (NVIDIA|Tesla|GeForce|Quadro)|Nvidia driver version ?: \d'}
  - {rank: output, sets: {vendor: amd}, regex: 'configuration ?: (AMD|Radeon)|ROCm System Management|GPU \d+: (AMD|Radeon)'}
  - {rank: hint, sets: {vendor: nvidia}, regex: '\b(geforce|quadro|[RG]TX ?\d{3,4}|tesla [a-z]\d|nvidia [ahl]\d\d)'}
  - {rank: hint, sets: {vendor: amd}, regex: '\b(radeon|amd (gpu|instinct|graphics|card)|MI[23]\d\d[XA]?\b|RX ?[5-9]\d{2,3}|gfx(9\w\w|1[0-2]\d\d)\b)|\+rocm\d|/opt/rocm'}
  - {rank: prose, sets: {vendor: amd}, regex: '\b(am using|I use|running on|I.m using) ROCm\b'}
  - {rank: prose, sets: {jetson: true}, regex: '\b(jetson|jetpack|tegra)\b'}

  # The installer and where it runs
  - {rank: certain, near: true, sets: {installer: uv}, regex: '(?-i:No solution found when|The build backend returned an error|Failed to (download and )?build [`]|Failed to (fetch|install): |Resolved \d+ packages? in|[/\\]uv[/\\](cache[/\\])?(builds|sdists)-v|Using Python [\d.]+ environment at)'}
  - {rank: certain, near: true, sets: {installer: poetry}, regex: '(?-i:pypoetry|not a (problem with poetry|Poetry issue)|version solving failed|ChefBuildError|Installing dependencies from lock file)'}
  - {rank: certain, near: true, sets: {installer: pip}, regex: '(?-i:not a problem with pip|ERROR: (Could not|No matching|Failed building|Cannot install)|Requirement already satisfied|Installing collected packages|Successfully installed)'}
  - {rank: certain, near: true, sets: {installer: conda}, regex: '(?-i:Solving environment|LibMambaUnsatisfiableError|PackagesNotFoundError)'}
  - {rank: command, near: true, sets: {installer: uv}, regex: '\buv (pip|add|sync|run|venv|lock)\b'}
  - {rank: command, near: true, sets: {installer: poetry}, regex: '\bpoetry (add|install|run|lock|update)\b'}
  - {rank: command, sets: {pipx: true}, regex: '\bpipx install\b(?! (uv|poetry|pdm)\b)'}
  - {rank: hint, sets: {installer: uv}, regex: '\b(with|using|via|under|through|use) uv\b(?![ -]?(map|coord|loop))|, uv,'}
  - {rank: hint, sets: {installer: poetry}, regex: '\b(with|using|via|under|through|use) poetry\b'}
  - {rank: command, near: true, sets: {installer: pdm}, regex: '\bpdm (add|install|sync)\b|pdm\.exceptions'}
  - {rank: command, near: true, sets: {installer: pip}, regex: '(?<!uv )\bpip3? install\b'}
  - {rank: command, near: true, sets: {installer: conda}, regex: '\b(conda|mamba) install\b'}
  - {rank: certain, near: true, sets: {conda: true, venv: false}, regex: '(conda|miniforge|mambaforge|mamba)\d?[/\\]+(envs|lib|bin|compiler_compat)\b|[/\\]envs[/\\]+(?!pythonEnv-)[\w.-]+[/\\]+(lib|bin)\b'}
  - {rank: certain, near: true, sets: {conda: false, venv: true}, regex: '([/\\._-]v?env|\bvenv|virtualenvs[/\\]+[\w.-]+)[/\\]+lib(64)?[/\\]'}
  - {rank: certain, near: true, sets: {conda: false, venv: false}, regex: '/usr/(local/)?lib/python[\d.]+/(site|dist)-packages'}
  - {rank: command, sets: {conda: true}, regex: '\b(conda|mamba) (activate|create|install|run|env)\b|packaged by (conda-forge|Anaconda)|:: Anaconda|^\(base\)|Solving environment|CONDA_PREFIX'}
  - {rank: certain, near: true, sets: {container: true}, regex: '\broot@[0-9a-f]{12}\b'}
  - {rank: output, near: true, sets: {container: false}, regex: '^(\(\S+\) )?(?!root@)[\w.-]+@(?![0-9a-f]{12})[\w.-]+:[~/]'}
  - {rank: command, sets: {container: true}, regex: '\b(docker|podman)( run|.compose| exec| image| container)|\b(in|inside) (a |the |my )?(docker|container)\b|nvcr\.io/|\bkubernetes\b'}
  - {rank: command, sets: {docker_run: true}, regex: '\b(docker|podman)( run|.compose(?!.{0,40} (build|exec)))\b(?![^\n]{0,200} -(it|ti)\b)'}
  - {rank: command, sets: {docker_build: true}, regex: '\b(docker|podman)( buildx|.compose)? build [-.]'}
  - {rank: output, sets: {own_python: true}, regex: '\b[A-Z]:\\[^\n"]{0,120}(ComfyUI|-webui|pinokio)[\w .-]{0,30}\\|\\(install_dir|installer_files)\\env\\|\b[A-Z]:\\(?!Program|Users)[\w .-]{1,40}\\python\\lib\\site-packages|-webui[\w-]{0,30}/(venv|installer_files)/'}
  - {rank: certain, near: true, sets: {nix: true}, regex: '/nix/store/\S{1,200}/site-packages/'}
  - {rank: command, sets: {nvidia_container: true}, regex: 'nvcr\.io/nvidia/pytorch|\bNGC (container|image|pytorch)|\da0\+\w+\.nv\d\d'}
  - {rank: output, sets: {dockerfile: true, container: true}, regex: 'failed to solve|executor failed running|The command ''/bin/sh -c|^Dockerfile[\w.]*:\d+$|ERROR \[[\w -]*\d+/\d+\] RUN'}
  - {rank: output, sets: {notebook: true}, regex: '<ipython-input-|\.ephemeral_nfs/envs/pythonEnv-|Cell In ?\[|in <cell line|/ipykernel_\d|^[!%]pip install'}
  - {rank: prose, sets: {notebook: true, colab: true, os: linux, distro: debian}, regex: '(?<!Running on Google )\bcolab\b(?![.?]\w|\?:|-notebook)|/kaggle/|kaggle (notebook|kernel)|https://localhost:8080/#|in <cell line'}
  - {rank: prose, sets: {wsl: true, os: linux}, regex: '\bwsl ?2?\b'}
  - {rank: output, near: true, sets: {root: true}, regex: '\broot@[\w.-]+|Running pip as the ''root'' user'}
  - {rank: output, near: true, sets: {root: false}, regex: '\$ sudo (?!docker|podman|su\b|-i\b)'}
  - {rank: hint, sets: {root: true}, regex: '(?<![\w.])/root/'}
  - {rank: output, near: true, sets: {shell: powershell}, regex: '\bPS [A-Z]:\\'}
  - {rank: output, near: true, sets: {shell: cmd}, regex: '^(\(\S+\) ?)?[A-Z]:\\[^>\n]{0,200}>\S'}

  # What failed. `owner` and `library` are read from the error's own line.
  - {rank: certain, regex: '-packages[/\\]+(?P<owner>[a-z_]\w*)[^\s:''"]*\.(so|pyd|dylib|dll)\b'}
  - {rank: output, regex: '[/\\](?P<owner>[a-z]\w+)[/\\]_\w+(\.[\w-]+)?\.(so|pyd)\b'}
  - {rank: hint, regex: '(?<![\w.-])(?!lib)(?P<owner>[a-z]\w+)(\.cpython-[\w-]+|\.abi3)?\.so: '}
  - {rank: hint, regex: '(?<![\w.-])(?P<library>lib\w+)(\.abi3)?\.so: '}
  - {rank: certain, near: true, regex: '(Failed building (wheel|editable)|Building (wheel|editable)|Could not build wheels|Running setup\.py install) for (?P<building>[a-z][\w.-]*\w)|Failed to (download and )?build ''(?!installable|one |editable|wheel)(?P<building>[a-z][\w.-]*+)(?![+:/])|pip-install-\w+[/\\]+(?P<building>[a-z][\w-]*?)_[0-9a-f]{32}'}
  - {rank: output, near: true, regex: '(?-i:Collecting (?!env|package )(?P<building>[A-Za-z][\w.-]*+)(?![+:/]))|Linking CXX shared module (?P<building>\w+)'}
  - {rank: command, near: true, regex: '(?<!Otherwise, .?uv )pip3? install ((?!-[rcefit] )-[\w-]+ )*''(?!(needs|fails?|failed|errors?|is|does|on|with|from|in|and|gives|the|it|not|of)\b)(?P<building>[a-z][\w.-]*\w)(?![\w+:/.-])(?<!\.(txt|whl|gz))|git\+https://github\.com/[\w-]+/(?P<building>[a-z][\w-]*)(\.git)?(@\S+)?(\s|$)|[/\\](?P<building>[\w-]+)[$#>] (python3? setup\.py|pip3? install)'}
  - {rank: certain, near: true, regex: '-packages[/\\]+(?!(torch|pip|setuptools|importlib\w*|pkg_resources|_pytest|pluggy|IPython)[/\\])(?P<importing>[a-z]\w*)[^\s"]*\.py\b'}
  - {rank: output, near: true, regex: '(>>> |-c ''(import torch; )?|^)(import (torch, )?|from )(?!torch\b)(?P<importing>[a-z]\w*)([.;''"]|$| import| as)'}
