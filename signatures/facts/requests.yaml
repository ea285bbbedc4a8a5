# When an install plainly failed and the report does not show why, the first request that fits is made.
# Conditions see `marker.NAME` and `title.NAME` (context.yaml) and `prose.length`, and `builds.NAME`: whether any
# failed build has that fact. Remedies are as in a signature. Where reporters can fetch the probe, a remedy's
# `with_probe` takes its place, followed by the probe's line.

# The report shows an error that no signature knows, or is not about a Python package: more of the log would not help.
never: marker.build_error or builds.first_error or marker.retold_error or (marker.other_installer and not builds.python) or marker.own_plans

requests:
  - when: marker.install_failed
    verdict: The install failed, but the line that says why is not in the report.
    remedies:
      - when: build and not build.python
        say: The cause is printed before the closing lines. Please paste the command and all of its output.
      - when: env.dockerfile
        say: These closing lines are the same for every failed build. Please build again with the whole output shown (`docker build --progress=plain`, plus your own arguments) and attach it here as a text file.
      - when: package.on_default_index and env.installer in (none, "pip", "conda") and not marker.other_source
        say: "The cause is printed before the installer's closing lines. Please run this and attach `install.log` here:"
        run: python -m pip install {{ package.name }} --log install.log
        then: If your own command had other options, use those.
      - when: env.installer in (none, "pip", "conda") and not marker.direct_build
        say: "The cause is printed before the installer's closing lines. This makes pip keep all of its output:"
        set_env: {PIP_LOG: install.log}
        retry: true
        then: Please attach `install.log` here.
      - when: &no_list marker.package_list or (marker.native_build and not marker.python)
        say: The cause is printed before the closing lines. Please paste the command and all of its output.
      - say: &list "The cause is printed before the closing lines. Please paste the command and all of its output, with what this prints:"
        with_probe: *list
        run: python -m pip list

  - when: >
      marker.screenshot and not marker.failure
      and (title.install_failure_title or title.build_failure_title or marker.install_complaint
      or (title.install_tag and title.failure_topic)) and prose.length < (1200 if title.install_failure_title else 600)
    verdict: Please post the error as text.
    remedies:
      - when: package and not installing
        say: &import "A screenshot cannot be searched, and the cause is usually above the last lines. Please paste everything that this prints:"
        with_probe: *import
        run: python -c "import {{ package.module }}"
      - when: *no_list
        say: A screenshot cannot be searched, and the cause is usually above the last lines. Please paste the command and all of its output.
      - say: &text "A screenshot cannot be searched, and the cause is usually above the last lines. Please paste the command and all of its output, with what this prints:"
        with_probe: *text
        run: python -m pip list

  - when: >
      (title.install_failure_title or (marker.install_complaint and (title.install_tag or prose.length < 200)))
      and not marker.failure and not marker.program_output and not marker.warning and not marker.linter and not marker.remark
      and not marker.code_block and not title.wish_title and prose.length < 700
    verdict: The report does not show the error yet.
    remedies:
      - when: *no_list
        say: Please paste the command that fails and all of its output.
      - say: &both "Please paste the command that fails and all of its output, with what this prints:"
        with_probe: *both
        run: python -m pip list
