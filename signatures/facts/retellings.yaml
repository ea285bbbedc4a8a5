# Reporters often retell an error: "sqlite3.h does not exist". Where nothing else is diagnosed, the first sentence that
# fits a row is read as the message that the tool printed. That needs a word of `absence` in context.yaml.
format: 1

before: >-
  (missing|lacks?|fails without|(can|could|does|did) ?(no|n'?)?t (find|locate|open|load)|(unable|fails|failed) to (find|locate|open|load)|找不到|缺少)
  ?(the |an? )?(header |library |file |module |package |command )*'?
after: >-
  '? ?(header |library |file |module |command )*(is |was )?(not found|missing|not installed|not (on|in) (the |my )?path|(does|did) ?(not|n'?t)
  exist|(can|could) ?(no|n'?)?t be (found|located|opened|loaded)|找不到|不存在)

# `name` has to stand after `before` or before `after`. A row with `regex` needs neither.
rows:
  - name: '(?P<name>[a-z][\w+/-]{0,60}\.h(pp)?)\b'
    message: "fatal error: {name}: No such file or directory"
  - name: '(?P<name>lib[\w+-]{1,60}\.so(\.\d+)*)'
    message: "ImportError: {name}: cannot open shared object file: No such file or directory"
  - name: '(?P<name>(?-i:GLIBC(XX)?|CXXABI)_\d[\d.]*\d)'
    message: "ImportError: version '{name}' not found"
  - name: "(?P<name>[a-z]\\w{1,40})(?='? module\\b)|(?<=\\bmodule '?)(?P<name>[a-z]\\w{1,40})"
    message: "ModuleNotFoundError: No module named '{name}'"
  - name: '(?P<name>[a-z]{1,20}_config)\b'
    message: "Error: {name} executable not found."
  - name: '(?P<name>pkg-config|cmake|nvcc|gcc|swig|gfortran|ninja|protoc)\b'
    message: "/bin/sh: {name}: command not found"
  - regex: >-
      (?<![\w.-])'?(?P<name>[a-z][\w-]{2,40})'? (fails|failed|is failing) to (build|compile)|\b(fails|failed) (to build|(while |when |at )?(building|compiling))
      '?(?P<name>[a-z][\w-]{2,40})
    message: "ERROR: Failed building wheel for {name}"
