# Who provides a shared library at run time. Keys are globs, tried in order, for its file name or the name that a package
# searches for. `probed` marks one that packages try in several versions, and go on without.
source: >-
  Debian's index, conda-forge, rosdep's tables (for Fedora and Alpine, mostly by their development packages) and public
  install guides

# A name is listed only where the package brings that very version on current systems.
libraries:
  libGL.so.* libGL opengl gl:
    {what: OpenGL, apt: [libgl1, libglib2.0-0], dnf: [mesa-libGL, glib2], pacman: [mesa, glib2], conda: libgl}
  libglib-2.0* libgthread-2.0* libgobject-2.0* libgio-2.0*: {what: GLib, apt: libglib2.0-0, dnf: glib2, pacman: glib2, conda: glib}
  libEGL.so.* egl: {what: EGL, apt: libegl1, pacman: mesa}
  libGLESv2.so.*: {what: OpenGL ES, apt: libgles2}
  libOpenGL.so.* libGLX.so.*: {what: OpenGL, apt: [libopengl0, libglx0]}
  libGLU.so.* glu: {what: GLU, apt: libglu1-mesa, dnf: mesa-libGLU}
  libOSMesa.so.* osmesa: {what: OSMesa, apt: libosmesa6, dnf: {"42+": mesa-compat-libOSMesa, default: mesa-libOSMesa}}
  libglfw.so.*: {what: GLFW, apt: libglfw3}
  libSM.so.* libICE.so.* libXext.so.* libXrender.so.* libX11.so.*: {what: X11, apt: [libsm6, libxext6, libxrender1]}
  libXi.so.* libXrandr.so.* libXcursor.so.* libXinerama.so.* libXfixes.so.* libXxf86vm.so.* libXt.so.* libXtst.so.*:
    {what: X11, apt: [libxi6, libxrandr2, libxcursor1, libxinerama1, libxfixes3, libxxf86vm1, libxt6, libxtst6]}
  libxcb.so.*: {what: X11, apt: [libxcb1, libgl1, libglib2.0-0], dnf: libxcb, apk: libxcb, pacman: libxcb}
  libxcb-cursor*: {what: Qt's X11 plugin, apt: libxcb-cursor0, dnf: xcb-util-cursor, apk: xcb-util-cursor, pacman: xcb-util-cursor}
  xcb libxcb-xinerama* libxcb-icccm* libxcb-image* libxcb-keysyms* libxcb-render-util* libxcb-shape* libxkbcommon-x11*:
    what: Qt's X11 plugin
    apt: [libxcb-cursor0, libxcb-xinerama0, libxcb-icccm4, libxcb-image0, libxcb-keysyms1, libxcb-render-util0, libxcb-shape0, libxkbcommon-x11-0]
  libxkbcommon.so.*: {what: xkbcommon, apt: libxkbcommon0, dnf: libxkbcommon, pacman: libxkbcommon}
  libdbus-1.so.*: {what: D-Bus, apt: libdbus-1-3}
  libfontconfig.*: {what: Fontconfig, apt: libfontconfig1, dnf: fontconfig, pacman: fontconfig}
  libfreetype.*: {what: FreeType, apt: libfreetype6, dnf: freetype, apk: freetype, brew: freetype}
  libnss3.so: {what: NSS, apt: libnss3, dnf: nss, pacman: nss}
  libvulkan.so.*: {what: Vulkan, apt: libvulkan1}
  libOpenCL.so.*: {what: OpenCL, apt: ocl-icd-libopencl1, dnf: ocl-icd, pacman: ocl-icd}
  libgomp.so.*: {what: GCC's OpenMP runtime, apt: libgomp1, dnf: libgomp, apk: libgomp, conda: libgomp}
  libomp.so* libomp.dylib: {what: LLVM's OpenMP runtime, apt: libomp-dev, dnf: libomp, pacman: openmp, brew: libomp, conda: llvm-openmp}
  libstdc++.so.6 libgcc_s.so.1: {what: GCC's runtime, apt: libstdc++6, dnf: libstdc++, apk: libstdc++}
  libatomic.so.*: {what: GCC's runtime, apt: libatomic1, dnf: libatomic, apk: libatomic}
  libgfortran.so.5: {what: GCC's Fortran runtime, apt: libgfortran5, dnf: libgfortran}
  libquadmath.so.*: {what: GCC's runtime, apt: libquadmath0}
  libopenblas.so.*: {what: OpenBLAS, apt: libopenblas0, pacman: openblas}
  libblas.so.3 liblapack.so.3: {what: BLAS and LAPACK, apt: [libblas3, liblapack3], dnf: lapack, pacman: lapack}
  libf77blas.so.3 libcblas.so.3 libatlas.so.3: {what: ATLAS, apt: libatlas3-base}
  libtbb.so.12: {what: oneTBB, apt: libtbb12, dnf: tbb}
  libnuma.so.*: {what: the NUMA tools, apt: libnuma1}
  libibverbs.so.* librdmacm.so.*: {what: RDMA, apt: [libibverbs1, librdmacm1], probed: true}
  libmpi.so libmpi.so.40 libmpi_cxx.so.40: {what: Open MPI, apt: libopenmpi-dev, conda: openmpi}
  libsndfile* sndfile: {what: libsndfile, apt: libsndfile1, dnf: libsndfile, pacman: libsndfile, brew: libsndfile, conda: libsndfile}
  libportaudio* portaudio: {what: PortAudio, apt: libportaudio2, dnf: portaudio, pacman: portaudio, brew: portaudio, conda: portaudio}
  libasound.so*: {what: ALSA, apt: libasound2-dev, dnf: alsa-lib, pacman: alsa-lib}
  libpulse.so.*: {what: PulseAudio, apt: libpulse0}
  libsox.*: {what: SoX, apt: libsox-dev, conda: sox, probed: true}
  libavutil.* libavcodec.* libavformat.* libavdevice.* libavfilter.* libswscale.* libswresample.* ffmpeg:
    {what: FFmpeg, apt: ffmpeg, dnf: ffmpeg-free, apk: ffmpeg, pacman: ffmpeg, brew: ffmpeg, conda: "ffmpeg<8", probed: true}
  libespeak-ng.so.* espeak: {what: eSpeak NG, apt: espeak-ng, dnf: espeak-ng, pacman: espeak-ng}
  libfluidsynth* fluidsynth: {what: FluidSynth, apt: libfluidsynth3}
  libmagic libmagic.*: {what: libmagic, apt: libmagic1, brew: libmagic, conda: libmagic}
  libzbar* zbar: {what: ZBar, apt: libzbar0, dnf: zbar, pacman: zbar, brew: zbar}
  libcairo libcairo.* cairo: {what: cairo, apt: libcairo2, dnf: cairo, pacman: cairo, brew: cairo}
  libpango* pango gobject libgobject: {what: Pango, apt: [libpango-1.0-0, libpangoft2-1.0-0, libpangocairo-1.0-0], brew: pango}
  libvips* vips: {what: libvips, apt: libvips42}
  libopenslide.so.0 openslide: {what: OpenSlide, apt: libopenslide0}
  libturbojpeg* turbojpeg: {what: TurboJPEG, apt: libturbojpeg0-dev, dnf: turbojpeg, pacman: libjpeg-turbo}
  libpng16.*: {what: libpng, apt: libpng16-16, dnf: libpng, pacman: libpng, brew: libpng}
  libopenjp2.so.7: {what: OpenJPEG, apt: libopenjp2-7}
  magickwand: {what: ImageMagick, apt: libmagickwand-dev}
  enchant: {what: Enchant, apt: libenchant-2-2}
  gdal: {what: GDAL, apt: gdal-bin}
  libgeos_c* geos_c: {what: GEOS, apt: libgeos-c1v5, dnf: geos, pacman: geos}
  libpq libpq.so.*: {what: PostgreSQL's client, apt: libpq5, dnf: libpq}
  libmariadb.so.3: {what: MariaDB's client, apt: libmariadb3}
  libodbc.*: {what: unixODBC, apt: unixodbc, brew: unixodbc}
  libsqlite3.so.*: {what: SQLite, apt: libsqlite3-0}
  libusb-1.0*: {what: libusb, apt: libusb-1.0-0, pacman: libusb, brew: libusb}
  libudev.so.1: {what: udev, apt: libudev1}
  libxslt.so.1 libexslt.so.0: {what: libxslt, apt: libxslt1.1, dnf: libxslt, pacman: libxslt}
  libcurl.so.4: {what: curl, apt: libcurl4}
  libz.so.1: {what: zlib, apt: zlib1g, dnf: zlib, apk: zlib, pacman: zlib}
  libzstd.so.1: {what: Zstandard, apt: libzstd1}
  libexpat.so.1: {what: Expat, apt: libexpat1}
  libtk8.6.so: {what: Tk, apt: libtk8.6}
