format: 1
title: A compiled extension did not load, and the report does not show why
source: torch/_ops.py and torch/_library/fake_impl.py; the import code of fbgemm_gpu, torchvision, torchaudio, xformers and DGL; other packages' messages as users quote them

patterns:
  - id: operator
    regex: >-
      '_OpNamespace' ('(?P<operator>\w+)' )?object has no attribute|No such operator (?P<operator>\w+)::|operator
      (?P<operator>\w+)::\w+ does not exist
    # torch's own operators go missing when torch is too old, not when a library fails to load.
    # One that is missed at run time, while the rest works or in a build for another device, was never in the library.
    when: >
      operator not in ("aten", "prim", "prims", "c10d", "_c10d_functional", "quantized", "higher_order", "inductor", "mkldnn")
      and (traceback.importing or clue.load_failed or not (marker.others_work or (line is like(data.gpu_kernels) and (env.variant is like("cpu|rocm|xpu") or env.vendor == "amd"))))
    confidence: medium
    counts: subject
    consequence: true
    examples:
      - "AttributeError: '_OpNamespace' 'fbgemm' object has no attribute 'permute_2D_sparse_data'"
      - "AttributeError: '_OpNamespace' object has no attribute 'scatter_max'"
      - "RuntimeError: operator torchvision::nms does not exist"
    counterexamples:
      - "AttributeError: '_OpNamespace' 'aten' object has no attribute 'rms_norm'"
      - "PyTorch version: 2.6.0+rocm6.2\nAttributeError: '_OpNamespace' '_C' object has no attribute 'gptq_marlin_repack'"
      - "Other models work.\nAttributeError: '_OpNamespace' '_C' object has no attribute 'rotary_embedding'"

  - id: library
    regex: >-
      Could not load (this|the) library:? '(?P<library>[^\s'"]+\.(so|pyd|dylib|dll))|\bFile (?P<culprit>\w+)\.so not found
    confidence: medium
    consequence: true
    examples:
      - "OSError: Could not load this library: /env/lib/python3.12/site-packages/torchaudio/lib/libtorchaudio.so"
      - "File fbgemm_gpu_py.so not found"
    counterexamples: ["OSError: Could not load this model: weights.safetensors"]

  - id: torchvision
    regex: >-
      Couldn't load custom C\+\+ ops|partially initialized module '(?P<operator>torchvision)' has no attribute 'extension'
    confidence: medium
    consequence: true
    priority: 1
    examples:
      - "RuntimeError: Couldn't load custom C++ ops. This can happen if your PyTorch and torchvision versions are incompatible"
      - "AttributeError: partially initialized module 'torchvision' has no attribute 'extension' (most likely due to a circular import)"
    counterexamples: ["AttributeError: partially initialized module 'torchvision' has no attribute 'datasets'"]

  - id: warned
    regex: >-
      (?P<culprit>xFormers) can't load C\+\+/CUDA extensions|Failed to load (?P<operator>image) Python extension|Failed to
      load custom C\+\+ ops
    confidence: medium
    warning: true
    consequence: true
    examples:
      - "UserWarning: Failed to load image Python extension: ''"
      - {title: xFormers can't load C++/CUDA extensions, body: Memory-efficient attention is not available after the install.}
    counterexamples:
      - |
        UserWarning: Failed to load image Python extension: ''
        ValueError: Expected input batch_size (32) to match target batch_size (16).

  # xformers says so of a CUDA build too, when its library did not load.
  - id: no-kernels
    regex: (?P<culprit>xFormers) wasn't buil[dt] with CUDA support
    consequence: true
    priority: 1
    examples: ["NotImplementedError: No operator found for `memory_efficient_attention_forward`\nxFormers wasn't build with CUDA support"]
    counterexamples: ["NotImplementedError: No operator found for `memory_efficient_attention_forward`\nunsupported embed per head: 40"]

  # These guards print the loader's error next to their own words.
  - id: guard
    regex: >-
      Failed to load the native (?P<culprit>TensorFlow) runtime|Importing the (?P<culprit>numpy) C-extensions failed|CUDA Setup failed
      despite|Could not load lib(?P<culprit>torchcodec)\b|(?P<culprit>sgl_kernel)\] CRITICAL:? Could not load any|Cannot load
      (?P<culprit>Graphbolt) C\+\+ library|Can not import (?P<culprit>paddle) core|Failed to import (?P<culprit>CuPy)\. If
      you|ImportError: (?P<culprit>CuPy) is not correctly installed
    when: not clue.reason
    counts: subject
    consequence: true
    priority: -3
    examples: ["ImportError: Failed to load the native TensorFlow runtime.", "RuntimeError: CUDA Setup failed despite GPU being available."]
    counterexamples: ["Importing the numpy C-extensions failed.\nOriginal error was: cannot load module more than once per process"]

  - id: first-use
    regex: Setting up PyTorch plugin "(?P<plugin>\w+)"\.+ Failed|object has no attribute '(?P<plugin>ds_opt_(adam|adagrad|lion))
    when: not marker.install_output
    warning: true
    consequence: true
    priority: -3
    examples: ["AttributeError: 'DeepSpeedCPUAdam' object has no attribute 'ds_opt_adam'"]
    counterexamples: ['Setting up PyTorch plugin "bias_act_plugin"... Done.']

  # Many packages wrap the loader's error in their own words, and leave its reason out.
  - id: reason-left-out
    regex: >-
      (Failed to|Unable to|Could not|Cannot) (load|open) (the )?(\w+ )?library:? '(?P<library>\S{0,300}-packages[/\\]+(?P<culprit>\w+)[/\\]\S{0,200}\.(so|dylib))'\.?(?=\n|\Z)
    when: not traceback.follows
    counts: subject
    fallback: true
    examples: ["RuntimeError: Failed to load the shared library '/env/lib/python3.12/site-packages/voxmesh/bin/voxmesh.so'"]
    counterexamples: ["RuntimeError: Failed to load the shared library '/env/lib/python3.12/site-packages/voxmesh/bin/voxmesh.so': busy"]

clues:
  load_failed: (Failed to|Could not|can't) (import|load)\b
  reason: 'Original error( was)?: \S|CUDA SETUP: (Problem|ERROR)'
  folder: File '(?P<folder>(/|[A-Z]:\\)[^\s"']{1,200}-packages[/\\](?!torch[/\\])\w+)[/\\][^\s"']{0,100}\.py

data:
  gpu_kernels: awq|gptq|marlin|ggml|cutlass|fp[48]|machete|moe_|flash|aqlm
  # What to import, by the word in a guard's message.
  imports: {torchcodec: torchcodec, sgl_kernel: sgl_kernel, graphbolt: dgl, paddle: paddle, cupy: cupy, numpy: numpy, tensorflow: tensorflow}

let:
  profile: packages.by_name("bitsandbytes") if line is like("CUDA Setup") else package or (packages.by_name("torchvision") if pattern == "torchvision" else none)
  name: profile.module if profile else (operator or culprit)
  # Only the folder of the package that lacks its operators.
  its_folder: clue.folder.folder | path if clue.folder.folder | basename == name else none
  imported: culprit | lower | lookup(data.imports)
  self_report: >
    "-m " ~ profile.diagnostic_module if profile.diagnostic_module and pattern in ("guard", "no-kernels")
    else '-c "import ' ~ imported ~ '"' if imported else none
  place: library | path if library is like("-packages/") else none if profile.library else its_folder
  files: (profile.library or "*.so") | replace(".so", ".pyd" if env.os == "windows" else ".so")

verdict:
  - {when: plugin, say: "An extension that is compiled on first use did not build, and the report does not show why"}
  - "`{{ name }}`'s compiled library did not load, and the report does not show why"

diagnosis:
  - when: pattern == "operator"
    say: >
      A missing operator is only the consequence: the library that registers it failed to load, and the import hid the
      loader's error. Most often it was built for another torch.
  - {when: plugin, say: This message only follows from the failed build.}
  - when: pattern == "no-kernels"
    say: xFormers says this whenever its library did not load, most often because it was built for another torch. A build without CUDA says it too.
  - {when: pattern == "reason-left-out", say: The package hides the loader's own error.}
  - {when: pattern == "guard", say: This message is the same for every cause. The one that matters is printed next to it.}
  - The loader's own error is not in the report. Most often the library was built for another torch.

remedies:
  - when: plugin
    say: Run it again in a single process, since the build's own error comes earlier.
    then: &again Please paste all of the output, from its first line.
  - when: self_report
    say: "This prints the reason too:"
    run: python {{ self_report }}
    then: *again
  - when: place and env.os != "windows"
    say: &directly "This loads the compiled code directly, so that the hidden error shows:"
    run: >-
      python -c "import ctypes, pathlib{{ "" if pattern == "reason-left-out" else ", torch; print('PyTorch version:', torch.__version__)" }};
      place = pathlib.Path('{{ place }}'); print([ctypes.CDLL(str(p)) for p in [*place.rglob('*.so')] or [place]])"
    then: *again
  - say: *directly
    run: >-
      python -c "import importlib.util, pathlib, torch; print('PyTorch version:', torch.__version__);
      folder = pathlib.Path(importlib.util.find_spec({{ "'" ~ profile.module ~ "'" if profile else "input('import name: ')" }}).origin).parent;
      print([(p.name, torch.ops.load_library(str(p))) for p in folder.{{ "glob" if profile.library else "rglob" }}('{{ files }}')] or 'no library')"
    then: *again
check: false
