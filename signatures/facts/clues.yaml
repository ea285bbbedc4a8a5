# Clues that every signature can use as `clue.NAME`. A signature's own clue of the same name wins.
clues:
  # The nearest frame of a traceback, leaving out those that only pass an import on.
  frame:
    regex: >-
      (File ['"]?|^)(?![^\n]{0,300}(importlib|import_utils|_lazy|in __getattr__))(?P<file>(?P<typed><(stdin|string|ipython)|/tmp/ipykernel_)?[^"\n]{0,200}?(-packages[/\\]+([^/\\"\n]+\.egg[/\\]+)?(?P<installed>\w+)[^"\n]{0,200}?)?)((\.py|>)", line \d|\.py(:\d+,?)? in [<\w]|> in <)|^(?P<typed>Cell In) ?\[
    within: 12
  # The name comes from a saved object, or the program was frozen with its modules: installing changes neither.
  stored_import:
    regex: unpickler|find_class|(pickle|torch|joblib|dill)\.loads?\(|_legacy_load|pyimod\d\d_|Failed to execute script
    within: 10
  in_build:
    regex: >-
      subprocess-exited-with-error|did not run successfully|build_meta|pip-(build|install|req-build)-|setup\.py
      egg_info|The build backend returned|Backend subprocess exited|builds-v\d|CMake Error
    within: 40
  # It is torch's own import that fails.
  in_torch: {regex: '(?<![\w-])torch[\\/]__init__\.py|from torch\._C import', within: 8}
  importing: {regex: 'in <module>', within: 8}
  by_name: {regex: 'import_module\(|__import__\(', within: 10}
  # The reporter says that the machine has none.
  no_gpu: >-
    \b(without( an?| any)?|no|(don't|do not|doesn't|does not) have( an?| any)?) (NVIDIA )?(GPUs?|graphics card)\b(?! (is|are|was|were|found|detected|support))|CPU.only
  torch_range: '(?<![\w-])torch(?P<specifier>>=?[12][\d.]*,<=?[123][\d.]*\d|<=?[123][\d.]*,>=?[12][\d.]*\d)'
  # Signs that the reporter has a package's source, or has only installed it by name.
  own_source: >-
    setup\.py|pip3? install (-\S+ )*\.(\s|$|\[)|\.egg[/\\]|\b(I|we) (\w+ )?(built|compiled)\b|\b(re-?)?(compiled|compiling|building) (it|the|my)\b|from
    (the )?source|git clone|\bmy (own )?(extension|op)|Processing [./]
  installed_by_name: \binstalled (\S+ )?(with|via|using|through|from) (pip|PyPI)\b
  not_found: {regex: 'No matching distribution found for (?P<requirement>[\w.,=<>~!*-]+)$', within: 1}
