format: 1
title: This release of the system no longer has a package that the instructions name
source: apt's messages; Debian's package lists; public reports of image builds on Debian 13

patterns:
  - id: apt
    regex: Package '(?P<wanted>[a-z][\w.+-]*\w)' has no installation candidate|Unable to locate package (?P<wanted>[a-z][\w.+-]*\w)
    # Before `apt-get update`, apt cannot locate any package; nor one that is misspelt or from another repository.
    when: successor or ((env.dockerfile or env.distro_version) and clue.lists_fetched and wanted is not like("cuda|nvidia|cudnn|nccl|rocm|ros-|docker|python3[.]"))
    counts: subject
    examples:
      - "E: Package 'libgl1-mesa-glx' has no installation candidate"
      - "RUN apt-get update && apt-get install -y libgconf-2-4\nE: Unable to locate package libgconf-2-4\nERROR: failed to solve: exit code: 100"
    counterexamples: ["E: Unable to locate package build-essentail"]

clues:
  lists_fetched: apt(-get)? (-\S+ )*update|Fetched \d|\btrixie\b

data:
  successors:
    libgl1-mesa-glx: libgl1
    libegl1-mesa: libegl1
    libgdk-pixbuf2.0-0: libgdk-pixbuf-2.0-0
    netcat: netcat-openbsd
    python-dev: python3-dev
    python-pip: python3-pip
    libmysqlclient-dev: default-libmysqlclient-dev
    openjdk-*-jre-headless: default-jre-headless
    openjdk-*-jre: default-jre
    openjdk-*-jdk openjdk-*-jdk-headless: default-jdk

let:
  successor: wanted | lookup(data.successors)

verdict: Your system's release no longer has `{{ wanted }}`
diagnosis: The instructions were written for an older release. An image tag such as `python:3.11-slim` moves to each new Debian.
remedies:
  - say:
      - Replace `{{ wanted }}` with `{{ successor }}` in the command or the Dockerfile that installs it.
      - Remove `{{ wanted }}` from the list, or replace it with what `apt-cache search` finds in its place. In a Dockerfile, you can instead name the older release in the `FROM` tag.
check: {say: Run the install again.}
