# Who provides a header or a link library. Keys are globs, tried in order, for a header's path and for the
# names that a linker, pkg-config or CMake uses.
source: >-
  Debian 12's and conda-forge's package indexes; Homebrew's formulae; rosdep's tables (ros/rosdistro) and the
  PEP 804 mappings (jaimergp/external-metadata-mappings); the install guides of the projects in build_needs.yaml.
  A manager is left out where these do not give a name.

libraries:
  libpq-fe.h pg_config pg_config.h pq libpq postgresql: {name: PostgreSQL, apt: libpq-dev, dnf: libpq-devel, pacman: postgresql-libs, brew: postgresql, conda: libpq}
  mysql.h mysql/* my_config.h mysql_config mariadb_config mysql mysqlclient mariadb libmariadb: {name: MySQL, apt: default-libmysqlclient-dev pkg-config, dnf: mariadb-devel pkgconf, pacman: mariadb pkgconf, brew: mysql pkgconf}
  sql.h sqlext.h odbc: {name: ODBC, apt: unixodbc-dev, brew: unixodbc, conda: unixodbc}
  sqlite3.h sqlite3: {name: SQLite, apt: libsqlite3-dev, apk: sqlite-dev, pacman: sqlite, conda: sqlite}
  openssl/* ssl crypto openssl libssl libcrypto: {name: OpenSSL, apt: libssl-dev, dnf: openssl-devel, pacman: openssl, brew: openssl, conda: openssl}
  ffi.h ffi libffi: {name: libffi, apt: libffi-dev, dnf: libffi-devel, pacman: libffi, brew: libffi, conda: libffi}
  sodium.h sodium libsodium: {name: libsodium, apt: libsodium-dev, pacman: libsodium, brew: libsodium, conda: libsodium}
  lber.h ldap.h sasl/* ldap ldap_r lber sasl2: {name: OpenLDAP and SASL, apt: libldap2-dev libsasl2-dev, dnf: openldap-devel, apk: openldap-dev}
  gssapi/* krb5.h krb5-config: {name: Kerberos, apt: libkrb5-dev, conda: krb5}
  crypt.h crypt: {name: libcrypt, apt: libcrypt-dev, conda: libxcrypt}
  curl/* curl-config curl libcurl: {name: libcurl, apt: libcurl4-openssl-dev libssl-dev, dnf: libcurl-devel, apk: curl-dev, pacman: curl, conda: libcurl}
  zlib.h z zlib: {name: zlib, apt: zlib1g-dev, dnf: zlib-devel, apk: zlib-dev, pacman: zlib, brew: zlib, conda: zlib}
  bzlib.h bz2 bzip2: {name: bzip2, apt: libbz2-dev, dnf: bzip2-devel, apk: bzip2-dev, pacman: bzip2, conda: bzip2}
  lzma.h lzma liblzma: {name: liblzma, apt: liblzma-dev, dnf: xz-devel, pacman: xz, brew: xz, conda: xz}
  zstd.h zstd libzstd: {name: Zstandard, apt: libzstd-dev, dnf: libzstd-devel, apk: zstd-dev, pacman: zstd, conda: zstd}
  lz4.h lz4 liblz4: {name: LZ4, apt: liblz4-dev, dnf: lz4-devel, apk: lz4-dev, pacman: lz4, brew: lz4}
  snappy.h snappy-c.h snappy: {name: Snappy, apt: libsnappy-dev, dnf: snappy-devel, pacman: snappy, brew: snappy, conda: snappy}
  lzo/* lzo1.h lzo2: {name: LZO, apt: liblzo2-dev}
  jpeglib.h jpeg libjpeg: {name: libjpeg, apt: libjpeg-dev zlib1g-dev, dnf: libjpeg-turbo-devel zlib-devel, pacman: libjpeg-turbo, brew: jpeg, conda: libjpeg-turbo}
  png.h png libpng: {name: libpng, apt: libpng-dev, dnf: libpng-devel, pacman: libpng, brew: libpng, conda: libpng}
  tiffio.h tiff: {name: libtiff, apt: libtiff-dev, dnf: libtiff-devel, pacman: libtiff, brew: libtiff, conda: libtiff}
  ft2build.h freetype freetype2: {name: FreeType, apt: libfreetype-dev pkg-config, dnf: freetype-devel, apk: freetype-dev, pacman: freetype2, brew: freetype, conda: freetype}
  libxml/* libxslt/* xml2 xslt libxml2 libxslt libxml-2.0 xml2-config xslt-config: {name: libxml2 and libxslt, apt: libxml2-dev libxslt1-dev, dnf: libxml2-devel libxslt-devel, pacman: libxml2 libxslt, brew: libxml2 libxslt}
  xmlsec/* xmlsec1: {name: XMLSec, apt: libxmlsec1-dev pkg-config}
  yaml.h yaml-0.1: {name: LibYAML, apt: libyaml-dev, dnf: libyaml-devel, apk: yaml-dev, pacman: libyaml, brew: libyaml, conda: yaml}
  hdf5.h h5public.h hdf5 hdf5_hl: {name: HDF5, apt: libhdf5-dev pkg-config, dnf: hdf5-devel, pacman: hdf5, brew: hdf5, conda: hdf5}
  netcdf.h netcdf nc-config: {name: netCDF, apt: libnetcdf-dev, pacman: netcdf, brew: netcdf, conda: libnetcdf}
  cblas.h blas cblas openblas lapack: {name: BLAS and LAPACK, apt: libopenblas-dev liblapack-dev pkg-config, dnf: openblas-devel lapack-devel, pacman: openblas, brew: openblas, conda: openblas}
  lapacke.h lapacke: {name: LAPACKE, apt: liblapacke-dev, conda: liblapacke}
  cholmod.h umfpack.h suitesparse/* cholmod umfpack: {name: SuiteSparse, apt: libsuitesparse-dev, dnf: suitesparse-devel, pacman: suitesparse, brew: suite-sparse, conda: suitesparse}
  eigen/* eigen3/* eigen3: {name: Eigen, apt: libeigen3-dev, dnf: eigen3-devel, apk: eigen-dev, pacman: eigen, brew: eigen, conda: eigen}
  boost/* boost boost_*: {name: Boost, apt: libboost-all-dev, dnf: boost-devel, apk: boost-dev, pacman: boost, brew: boost, conda: libboost-devel}
  gmp.h gmpxx.h gmp: {name: GMP, apt: libgmp-dev, dnf: gmp-devel, pacman: gmp, brew: gmp, conda: gmp}
  mpfr.h mpc.h mpfr: {name: MPFR and MPC, apt: libmpfr-dev libmpc-dev}
  gsl/gsl_* gsl gsl-config: {name: GSL, apt: libgsl-dev, dnf: gsl-devel, pacman: gsl, brew: gsl, conda: gsl}
  fftw3.h fftw3 fftw3f: {name: FFTW, apt: libfftw3-dev, dnf: fftw-devel, pacman: fftw, brew: fftw, conda: fftw}
  glpk.h glpk: {name: GLPK, apt: libglpk-dev, brew: glpk, conda: glpk}
  mpi.h mpi mpi_c mpi_cxx mpicc mpicxx: {name: MPI, apt: libopenmpi-dev, brew: open-mpi, conda: openmpi}
  omp.h omp openmp openmp_c openmp_cxx: {name: OpenMP, apt: libomp-dev, dnf: libomp-devel, pacman: openmp, brew: libomp, conda: llvm-openmp}
  tbb/* tbb: {name: oneTBB, apt: libtbb-dev, dnf: tbb-devel, brew: tbb, conda: tbb-devel}
  numa.h numaif.h numa: {name: libnuma, apt: libnuma-dev, conda: libnuma}
  libaio.h aio libaio: {name: libaio, apt: libaio-dev, dnf: libaio-devel, apk: libaio-dev, pacman: libaio, conda: libaio}
  infiniband/* ibverbs libibverbs mlx5: {name: libibverbs, apt: libibverbs-dev, conda: rdma-core}
  portaudio.h portaudio portaudio-2.0: {name: PortAudio, apt: portaudio19-dev, dnf: portaudio-devel, brew: portaudio, conda: portaudio}
  alsa/* asound alsa: {name: ALSA, apt: libasound2-dev, pacman: alsa-lib, conda: alsa-lib}
  sndfile.h sndfile: {name: libsndfile, apt: libsndfile1-dev, dnf: libsndfile-devel, pacman: libsndfile, brew: libsndfile, conda: libsndfile}
  libav* libsw* avcodec avformat avutil avdevice swscale ffmpeg: {name: FFmpeg, apt: libavcodec-dev libavformat-dev libavdevice-dev libavfilter-dev libswscale-dev pkg-config, apk: ffmpeg-dev, pacman: ffmpeg, brew: ffmpeg, conda: ffmpeg}
  cairo.h cairo/* cairo: {name: cairo, apt: libcairo2-dev pkg-config, dnf: cairo-devel, pacman: cairo, conda: cairo}
  pango/* pango pangocairo: {name: Pango, apt: libpango1.0-dev pkg-config, conda: pango}
  gobject-introspection-1.0: {name: GObject Introspection, apt: libgirepository1.0-dev, dnf: gobject-introspection-devel, pacman: gobject-introspection}
  glib.h glib-2.0 gobject-2.0 gio-2.0: {name: GLib, apt: libglib2.0-dev, dnf: glib2-devel, pacman: glib2, conda: glib}
  gtk/* gtk+-3.0: {name: GTK 3, apt: libgtk-3-dev}
  dbus/* dbus-1: {name: D-Bus, apt: libdbus-1-dev libglib2.0-dev, dnf: dbus-devel glib2-devel, pacman: dbus glib2}
  graphviz/* cgraph libcgraph: {name: Graphviz, apt: libgraphviz-dev, dnf: graphviz-devel, pacman: graphviz, brew: graphviz, conda: graphviz}
  gdal.h cpl_*.h gdal gdal-config: {name: GDAL, apt: libgdal-dev, dnf: gdal-devel, pacman: gdal, brew: gdal, conda: libgdal}
  geos_c.h geos geos_c geos-config: {name: GEOS, apt: libgeos-dev, dnf: geos-devel, pacman: geos, brew: geos, conda: geos}
  proj.h proj: {name: PROJ, apt: libproj-dev proj-bin, dnf: proj-devel, pacman: proj, brew: proj, conda: proj}
  gl/osmesa.h osmesa: {name: OSMesa, apt: libosmesa6-dev, dnf: {"42+": mesa-compat-libOSMesa-devel, default: mesa-libOSMesa-devel}}
  gl/glew.h glew: {name: GLEW, apt: libglew-dev, dnf: glew-devel, pacman: glew, brew: glew, conda: glew}
  gl/glut.h gl/freeglut.h glut: {name: GLUT, apt: freeglut3-dev}
  egl/* khr/* egl: {name: EGL, apt: libegl1-mesa-dev}
  gl/gl.h gl/glu.h gl/glx.h gl glu opengl: {name: OpenGL, apt: libgl1-mesa-dev libglu1-mesa-dev, dnf: mesa-libGL-devel mesa-libGLU-devel, apk: mesa-dev, pacman: mesa}
  glfw/* glfw glfw3: {name: GLFW, apt: libglfw3-dev, dnf: glfw-devel, pacman: glfw, conda: glfw}
  x11/* x11: {name: X11, apt: xorg-dev, dnf: libX11-devel}
  sdl.h sdl2/* sdl2 sdl2-config: {name: SDL 2, apt: libsdl2-dev, dnf: SDL2-devel, pacman: sdl2, brew: sdl2, conda: sdl2}
  vulkan/* vulkan: {name: Vulkan, apt: libvulkan-dev glslc, dnf: vulkan-loader-devel vulkan-headers glslc, pacman: vulkan-icd-loader vulkan-headers shaderc}
  cl/cl* cl/opencl* opencl: {name: OpenCL, apt: ocl-icd-opencl-dev, dnf: ocl-icd-devel}
  opencv2/* opencv opencv4 opencv_*: {name: OpenCV, apt: libopencv-dev, dnf: opencv-devel, apk: opencv-dev, pacman: opencv, brew: opencv, conda: libopencv}
  google/dense_hash_* google/sparse_hash_* sparsehash/*: {name: sparsehash, apt: libsparsehash-dev, dnf: sparsehash-devel, pacman: sparsehash, conda: sparsehash}
  google/protobuf/* protobuf: {name: Protocol Buffers, apt: libprotobuf-dev protobuf-compiler, dnf: protobuf-devel protobuf-compiler, pacman: protobuf, brew: protobuf, conda: libprotobuf}
  glog/* glog: {name: glog, apt: libgoogle-glog-dev, dnf: glog-devel, pacman: google-glog, conda: glog}
  gflags/* gflags: {name: gflags, apt: libgflags-dev, dnf: gflags-devel, pacman: gflags, conda: gflags}
  sentencepiece_processor.h sentencepiece: {name: SentencePiece, apt: libsentencepiece-dev pkg-config}
  unicode/* icu icu-i18n icu-uc icu-config: {name: ICU, apt: libicu-dev pkg-config, dnf: libicu-devel, pacman: icu, conda: icu}
  zmq.h zmq libzmq: {name: ZeroMQ, apt: libzmq3-dev, pacman: zeromq, conda: zeromq}
  librdkafka/* rdkafka: {name: librdkafka, apt: librdkafka-dev, dnf: librdkafka-devel, pacman: librdkafka, brew: librdkafka, conda: librdkafka}
  leveldb/* leveldb: {name: LevelDB, apt: libleveldb-dev, brew: leveldb, conda: leveldb}
  libmemcached/*: {name: libmemcached, apt: libmemcached-dev, brew: libmemcached}
  poppler/* poppler-cpp: {name: Poppler, apt: libpoppler-cpp-dev pkg-config, dnf: poppler-cpp-devel, brew: poppler, conda: poppler}
  tesseract/* leptonica/* tesseract lept: {name: Tesseract, apt: libtesseract-dev libleptonica-dev pkg-config, dnf: tesseract-devel, pacman: tesseract, conda: tesseract}
  hunspell.h* hunspell/* hunspell: {name: Hunspell, apt: libhunspell-dev}
  libusb.h libusb-1.0* usb-1.0: {name: libusb, apt: libusb-1.0-0-dev, pacman: libusb, brew: libusb, conda: libusb}
  libudev.h udev libudev: {name: libudev, apt: libudev-dev, dnf: systemd-devel, pacman: systemd}
  systemd/* libsystemd libsystemd-journal: {name: libsystemd, apt: libsystemd-dev pkg-config, dnf: systemd-devel, pacman: systemd-libs}
  bluetooth/* bluetooth: {name: BlueZ, apt: libbluetooth-dev}
  cups/* cups: {name: CUPS, apt: libcups2-dev, dnf: cups-devel}
  pcap.h pcap/* pcap: {name: libpcap, apt: libpcap-dev, conda: libpcap}
  sys/capability.h cap: {name: libcap, apt: libcap-dev, dnf: libcap-devel, pacman: libcap}
  uuid/uuid.h uuid: {name: libuuid, apt: uuid-dev, dnf: libuuid-devel, conda: libuuid}
  curses.h ncurses.h curses ncurses tinfo: {name: ncurses, apt: libncurses-dev, dnf: ncurses-devel, pacman: ncurses, conda: ncurses}
  readline/* readline: {name: Readline, apt: libreadline-dev, pacman: readline, brew: readline, conda: readline}
  libelf.h gelf.h elf: {name: libelf, apt: libelf-dev}
  sox.h sox: {name: SoX, apt: libsox-dev}
  samplerate.h samplerate: {name: libsamplerate, apt: libsamplerate0-dev}
  opus/* opus: {name: Opus, apt: libopus-dev}
  espeak-ng/* espeak-ng: {name: eSpeak NG, apt: libespeak-ng-dev}
  mecab.h mecab mecab-config: {name: MeCab, apt: libmecab-dev}
  turbojpeg.h turbojpeg libturbojpeg: {name: TurboJPEG, apt: libturbojpeg0-dev}
  libdeflate.h deflate: {name: libdeflate, apt: libdeflate-dev}
  liburing.h uring liburing: {name: liburing, apt: liburing-dev}
  metis.h metis: {name: METIS, apt: libmetis-dev}
  cgal/* cgal: {name: CGAL, apt: libcgal-dev}
  mariadb-connector-c: {name: MariaDB Connector/C, apt: libmariadb-dev}
  libvirt/* libvirt: {name: libvirt, apt: libvirt-dev pkg-config}
  libnetfilter_queue/* netfilter_queue: {name: libnetfilter_queue, apt: libnetfilter-queue-dev}
  sane/* sane: {name: SANE, apt: libsane-dev}
  fuse3: {name: libfuse 3, apt: libfuse3-dev pkg-config}
  sys/acl.h acl: {name: libacl, apt: libacl1-dev}
  linux/input.h: {name: the Linux kernel, apt: linux-libc-dev, dnf: kernel-headers, apk: linux-headers, pacman: linux-api-headers}
  ta-lib/* ta_libc.h ta_lib ta-lib: {name: TA-Lib, brew: ta-lib, conda: libta-lib}

# What a missing name may be instead of a system library.
elsewhere:
  cu* libcu* nv* libnv* nccl* npp* hip* roc* amd* hsa* miopen* rccl* thrust/* cub/* crt/* tensorrt*: GPU toolkit
  torch* libtorch* c10* aten/* th/* thc* caffe2* tensorflow* shm: framework
  python* pybind11* nanobind* numpy* cython*: Python
  git swig pkgconfig bison flex doxygen perl threads java jni: tool

# Header-only libraries that projects usually carry as git submodules.
vendored:
  cutlass/* cutlass.h cute/*: CUTLASS
  glm/*: GLM
  ck/* ck_tile/*: Composable Kernel
  asmjit/*: AsmJit
  cpuinfo.h: cpuinfo
  dlpack/*: DLPack
  dmlc/*: dmlc-core
  parallel_hashmap/*: parallel-hashmap
  cudnn_frontend*: cuDNN Frontend
  tiny-cuda-nn/*: tiny-cuda-nn
  kittens.cuh: ThunderKittens
  "*third_party/* *third-party/* *thirdparty/* *3rdparty/*": a bundled library
