# What a project's source build needs from the system, besides a compiler and Python's headers. `libraries` are looked
# up in headers.yaml, and `tools` in toolchains.yaml. `instead` is the name of the project's own wheels.
source: >-
  Each project's README or install guide. For kerberos, pykerberos, mariadb, pylibacl, sasl and dlib, its build script;
  for dbus-python, a real build and Debian's package of it.

projects:
  bonsai: {libraries: [ldap]}
  box2d-py: {tools: [swig]}
  dbus-python: {libraries: [dbus-1], tools: [pkg-config]}
  dlib: {tools: [cmake]} # 20.0.1 fetches CMake by itself
  evdev: {libraries: [linux/input.h], instead: evdev-binary}
  gssapi: {libraries: [krb5-config]}
  hunspell: {libraries: [hunspell]}
  kerberos: {libraries: [krb5-config]}
  krb5: {libraries: [krb5-config]}
  libvirt-python: {libraries: [libvirt], tools: [pkg-config]}
  mariadb: {libraries: [mariadb-connector-c]}
  mysqlclient: {libraries: [mysqlclient], tools: [pkg-config]}
  netfilterqueue: {libraries: [netfilter_queue]}
  pcapy-ng: {libraries: [pcap]}
  pdftotext: {libraries: [poppler-cpp], tools: [pkg-config]}
  plyvel: {libraries: [leveldb]}
  psycopg-c: {libraries: [libpq]}
  psycopg2: {libraries: [libpq], instead: psycopg2-binary}
  pyalsaaudio: {libraries: [alsa]}
  pyaudio: {libraries: [portaudio]}
  pybluez: {libraries: [bluetooth]}
  pycairo: {libraries: [cairo], tools: [pkg-config]}
  pycups: {libraries: [cups]}
  pyfuse3: {libraries: [fuse3], tools: [pkg-config]}
  pygraphviz: {libraries: [cgraph]}
  pyicu: {libraries: [icu], tools: [pkg-config]}
  pykerberos: {libraries: [krb5-config]}
  pylibacl: {libraries: [acl]}
  pylibmc: {libraries: [libmemcached/memcached.h, zlib]}
  python-ldap: {libraries: [ldap]}
  python-lzo: {libraries: [lzo2]}
  python-poppler: {libraries: [poppler-cpp], tools: [pkg-config]}
  python-prctl: {libraries: [cap]}
  python-sane: {libraries: [sane]}
  sasl: {libraries: [sasl2]}
  scikit-sparse: {libraries: [cholmod]}
  simpleaudio: {libraries: [alsa]}
  systemd-python: {libraries: [libsystemd], tools: [pkg-config]}
  tesserocr: {libraries: [tesseract], tools: [pkg-config]}
  uwsgi: {}
