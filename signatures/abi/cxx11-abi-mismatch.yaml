format: 1
title: The extension and PyTorch use different C++ ABIs
source: The symbol index; libstdc++'s manual on the dual ABI; torch/utils/cpp_extension.py
explains: [extension-not-loaded, torch-version-mismatch, torch-library-not-found]

patterns:
  - id: torch
    regex: undefined symbol\W{1,5}(?P<symbol>_Z\w{6,})
    unless: &at_link_time relocation|referenced by|\bld(\.lld)?:|lld-link
    when: symbol.provider == "torch" and dating.verdict == "abi"
    confidence: high
    examples:
      - |
        ImportError: /env/lib/python3.11/site-packages/flash_attn_2_cuda.cpython-311-x86_64-linux-gnu.so: undefined symbol: _ZN3c105ErrorC2ENS_14SourceLocationESs
        PyTorch version: 2.7.1+cu126
      - |
        /env/lib/python3.10/site-packages/rope/_C.so: undefined symbol: _ZNK5torch8autograd4Node4nameB5cxx11Ev
        torch==2.4.0
    counterexamples:
      - "ImportError: /env/lib/python3.10/site-packages/rope/_C.so: undefined symbol: _ZN3c104cuda9SetDeviceEi"

  # Compiled against this very torch a moment ago, so its release cannot be the difference.
  - id: just-built
    regex: undefined symbol\W{1,5}(?P<symbol>_Z\w{6,})
    unless: *at_link_time
    when: symbol.provider == "torch" and symbol.abi and dating.verdict == "undated" and clue.built_here
    confidence: medium
    examples:
      - |
        $ pip install --no-build-isolation .
        Successfully built rope
        $ python -c "import rope"
        ImportError: /env/lib/python3.11/site-packages/rope/_C.so: undefined symbol: _ZN5torch3jit11parseSchemaERKSsb
    counterexamples:
      - "ImportError: /env/lib/python3.11/site-packages/rope/_C.so: undefined symbol: _ZN5torch3jit11parseSchemaERKSsb"

  # The old std::string in another library's interface: almost everything has been built with the new one since GCC 5.
  - id: other-library
    regex: undefined symbol\W{1,5}(?P<symbol>_Z\w{6,})
    unless: *at_link_time
    when: symbol.provider in ("tensorflow", "protobuf", "abseil") and symbol.abi == "old"
    confidence: medium
    priority: 5
    examples:
      - "NotFoundError: /env/site-packages/warp_op/kernels.so: undefined symbol: _ZN10tensorflow12OpDefBuilder4AttrESs"
    counterexamples:
      - "NotFoundError: /env/site-packages/warp_op/kernels.so: undefined symbol: _ZTIN10tensorflow8OpKernelE"

  - id: linking
    regex: undefined reference to '(?P<function>(c10|at|torch)::[\w:]+)(\[abi:cxx11\]|\(.{0,200}(std::__cxx11::|std::string))
    # With torch's libraries left out altogether, functions without a string would be missing too.
    when: not clue.plain_reference
    confidence: medium
    examples:
      - "main.cpp:(.text+0x1f): undefined reference to `c10::Error::Error(c10::SourceLocation, std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> >)'"
    counterexamples:
      - |
        main.cpp:(.text+0x1f): undefined reference to `c10::detail::torchCheckFail(char const*, char const*, unsigned int, std::string const&)'
        main.cpp:(.text+0x4a): undefined reference to `at::Tensor::print() const'

clues:
  operator_error: _OpNamespace|No such operator
  built_here: --no-build-isolation( -\S+)* \.(\s|$)|setup\.py (install|develop|build_ext)
  flag_in_environment: (?P<variable>C(XX|PP)?FLAGS)=.{0,200}_GLIBCXX_USE_CXX11_ABI
  plain_reference: undefined reference to '(c10|at|torch)::(?![^\n]*(cxx11|std::(basic_)?(o?string|ostream)))

data:
  form: {old: old-ABI, cxx11: C++11}

let:
  name: package.module if package else culprit
  vendor_build: env.nvidia_container or (env.container and env.torch is like("a0\\+"))

verdict:
  - when: pattern == "other-library"
    say: This binary and {{ symbol.provider }} seem to use different C++ ABIs
  - when: pattern == "linking"
    say: Your code and PyTorch seem to be compiled with different C++ ABIs
  - when: not env.torch
    say: "`{{ name }}` and your PyTorch most likely use different C++ ABIs"
  - "`{{ name }}` and your PyTorch use different C++ ABIs"

diagnosis:
  - when: pattern == "other-library"
    say: It needs `{{ symbol.short }}` with the `std::string` of before C++11, which current builds of that library do not export.
  - when: pattern == "linking"
    say: Only functions that take or return a string are missing, such as `{{ function }}`. Their names depend on `_GLIBCXX_USE_CXX11_ABI`.
  - It needs `{{ symbol.short }}` in its {{ data.form[dating.needs_abi] }} form.
notes:
  - - when: pattern == "torch" and vendor_build
      say: Your torch `{{ env.torch }}` is NVIDIA's container build, which has only the {{ data.form[dating.has_abi] }} form.
    - when: pattern == "torch" and env.torch and dating.abi_inferred
      say: Your torch `{{ env.torch }}` has that function, so it must be a build with only the {{ data.form[dating.has_abi] }} form.
    - when: pattern == "torch" and env.torch and dating.spans_abi_switch
      say: >
        Your torch `{{ env.torch }}` has only the {{ data.form[dating.has_abi] }} form: the default wheels changed
        from the old ABI to C++11 in 2.7.
    - when: pattern == "torch" and env.torch
      say: Your torch `{{ env.torch }}` has only the {{ data.form[dating.has_abi] }} form.
    - when: pattern == "just-built"
      say: It was just compiled against this torch, so its build must set the other ABI than torch's own.
    - when: pattern == "torch"
      say: The torch that loads it has the other form. The default wheels are old-ABI up to 2.6 and C++11 from 2.7.
  - when: clue.operator_error
    say: The missing-operator error follows from that.
  - when: package.optional and package != project
    say: If your own code does not use {{ package.name }}, uninstalling it may be enough, since other libraries import it whenever it is there.

remedies:
  - when: pattern == "linking"
    say: "Set `-D_GLIBCXX_USE_CXX11_ABI=` in your compiler flags to the number that this prints, and build again from a clean folder:"
    run: python -c "import torch; print(int(torch.compiled_with_cxx11_abi()))"
  - when: pattern != "other-library" and not package and clue.flag_in_environment
    say: Your `{{ clue.flag_in_environment.variable }}` forces the other ABI.
    goal: {build_here: {against_torch: true, source_folder: true, env: {CFLAGS: null, CPPFLAGS: null, CXXFLAGS: null}}}
    examples:
      - |
        $ CXXFLAGS=-D_GLIBCXX_USE_CXX11_ABI=0 pip install --no-build-isolation .
        ImportError: /env/lib/python3.11/site-packages/rope/_C.so: undefined symbol: _ZN5torch3jit11parseSchemaERKSsb
  - when: pattern != "other-library"
    goal: {match_torch: {cxx11: dating.has_abi == "cxx11" if dating.has_abi else none, source_folder: true}}
    then:
      - {when: not package, say: "Its build must not set `_GLIBCXX_USE_CXX11_ABI` itself. If you only have it as a wheel, get the one for your torch release and ABI."}
  - say:
      - {when: pattern == "other-library", say: "Compile it again without `-D_GLIBCXX_USE_CXX11_ABI=0`, against the installed library."}
      - Install the build that was made for your torch release and ABI, or compile it against your torch.
