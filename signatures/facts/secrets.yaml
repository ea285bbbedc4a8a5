# What may be quoted from a report. The value of an assignment or an option is masked unless `harmless_names` or
# `harmless_values` has it. Every entry is a regular expression that ignores case.

# A value under a name that holds one of these words is masked whatever the lists below say, after a colon too.
secret_words:
  - pass(?:word|wd|phrase|code)|(?<!lib)secret|credential|authorization
  - (?:(?<![a-z])|(?<=api|access|secret|auth|private|hf)|(?-i:(?=[A-Z][a-z])))(?:token|key|pass|pwd?|auth|cookie|signature|sig)

# Secrets that are known by their form, wherever they stand.
secret_forms:
  - (?-i:\b(?:gh[pousr]_|github_pat_|glpat-|hf_|pypi-|npm_|sk[-_]|xox[abprs]-|AIza)(?=[\w-]{0,200}[A-Z\d])[\w-]{16,})
  - (?-i:\b(?:AKIA|ASIA)[A-Z0-9]{16}\b)
  - (?-i:\beyJ[\w-]{8,}+\.[\w.-]+)
  - \b(?:Bearer|(?-i:Basic))\ +\K(?![a-z]{1,15}\b)[^\s'"]{6,}
  - /t/\K[\w.~+=-]{8,}                                      # a conda channel's token
  - ://\K(?:[^\s/]+|[^\s/:]++:(?!\d+/)[^\s@]++)(?=@)        # a URL's user and password
  - ://\K[^\s/:@'"\[]++:(?![\d/\s*<{$]|port\b)[^\s/@]++(?=\s|$)  # the same, cut short
# The same, tried only on text that holds an @, since they have no first character to skip to.
secret_forms_before_an_at:
  - (?<![^\s'"=(])(?=[\w.%+-]++:(?![/\\])[^\s@]++@[\w-])[^\s@]++  # a user and password with no scheme
  - (?<!\S)[^\s@/]++(?=@[\w-]+\.[\w.-]+(?:/|:\d))            # the end of one

# Whole names, without their leading dashes.
harmless_names:
  - (?:\w+_)?path|\w*(?:home|root|prefix|_dirs?|_library|_libraries|_compiler|_executable)|pythonpath|ld_preload|virtual_env
  - cc|cxx|fc|cudacxx|cudahostcxx|\w*flags|cmake_args|\w*build_type|max_jobs|\w*deployment_target
  - (?:[\w.-]+[_.-])?(?:version|arch|archs|arch_list|architectures?|platform|abi|capability)|\w+_visible_devices
  - python|cuda|cudatoolkit|torch|pytorch|numpy|device|dtype|std|gencode|code|march|mtune|mcpu|ccbin|isystem|sysroot
  - \d+(?:\.\d+)+|pid|host|port|url|errno|status|exit_?code|returncode|name|file|filename|line|message|msg|error|reason|type|egg|subdirectory
  - (?:pip_|uv_)?(?:extra[_-])?index(?:[_-]url)?|find-links|trusted-host|channel|target|requirement|constraint|editable
  - (?:no|only)-binary|config-settings|build-option|global-option|compiler-options|generate-code|gpu-architecture

# Options that take no value or a harmless one, as they are typed. Case counts here.
harmless_options:
  - -[cefijlmnorvyCDEILOSUV]
  - -[lfmgDILOWX][\w+.-]+|-(?:pthread|pedantic|pipe|pie|shared|static|rdynamic|dev|devel|vv+)
  - --no-[\w-]+
  - --(?:user|upgrade|pre|force|force-reinstall|ignore-installed|break-system-packages|use-pep517|require-hashes|system)
  - --(?:help|verbose|quiet|init|recursive|inplace|install|frozen|locked|seed|gpus|cpp_ext|cuda_ext|release)
  - --(?:allow-unsupported-compiler|expt-[\w-]+|use_fast_math)|-allow-unsupported-compiler

# Whole values.
harmless_values:
  - -?\d{1,3}|v?\d{1,4}(?:\.(?:\d{1,5}|\*)){1,3}\*?(?:(?:a|b|rc|\.post|\.dev)\d{1,8})?(?:\+(?:cpu|cu\d+|rocm[\d.]+|ptx))?(?:=(?:py|cp|h|cuda|cpu)[\w.]{0,40})?
  - true|false|none|null|on|off|yes|no|auto|cpu|cuda(?::\d)?|(?:sm|compute)_\d{2,3}[af]?|gfx\w{3,4}
  - (?:/(?:usr|opt|home|root|tmp|var|etc|lib|lib64|mnt|Users)/|[a-z]:\\|~/|\.\.?/)[\w./\\+-]{1,200}

# Around what a pattern matched, a line is quoted only as far as it consists of such words. Case counts here.
ordinary_words:
  - \W*+(?:(?:(?:[A-Z][a-z](?=[A-Z])|[a-z]*+)(?:[A-Z]++[a-z]{2,}+)*+(?:[A-Z]++[a-z]?)?|\d{1,7}[a-z]{0,2}|0x[\da-f]{1,16})(?:[\W_]++|$))*+  # words, numbers
  - \W*+(?:(?:v|cp|cu|py|sm|gfx|arm|aarch|amd|win|cuda|python|gcc-?|cc|sha)?\d++(?:(?:a|b|rc|\.post|\.dev)\d++|\+(?:git)?[\da-f]{7,10}|\+cpu|plus|t)*+\W*+)++  # versions
  - \W*+(?:[a-z\d]*+(?:_++[a-z\d]++)++|[A-Z\d]*+(?:_++[A-Z\d]++)++|_\w++)[\W_]*+                   # identifiers
  - (?:\S*?[\W_])?(?:[A-Za-z]:\\|/[\w.+-]++/)\S*|\S+\.(?:so|py|pyd|dll|dylib|whl|h|c|cc|cpp|cu|sh|o|a)\b\S*  # paths
  - \W*+[\w.-]++[<>=~!]=\d\S*                                                                  # requirements
