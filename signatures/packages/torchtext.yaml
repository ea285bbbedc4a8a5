format: 1
name: torchtext
source: Its wheels and the README in them
uses_torch: true
modules: [torchtext, _torchtext, libtorchtext]
namespaces: [torchtext]
operators: [torchtext]
library: lib/libtorchtext.so
install_guide: https://github.com/pytorch/text#installation
pins_torch: true
releases: {table: torchtext}
