name: install-triage
description: Name the root cause of an "it won't install" issue, post the fix and label it.
branding:
  icon: package
  color: orange

inputs:
  token:
    description: "A token with `issues: write` and `contents: read`."
    default: ${{ github.token }}
  dry-run:
    description: With `true`, show the comment and the changes in the log and the job summary, and write nothing.
    default: "false"
  issue:
    description: The number of the issue to look at, or a list of them, in place of the event's.
    default: ""
  log:
    description: >-
      The log of a failed step, or several, one a line. They are diagnosed in annotations and the job summary, in place
      of an issue. This needs no token and no permission.
    default: ""

outputs:
  action:
    description: "`diagnose`, `ask`, `silent`, or `skip` when the bot stayed out of the thread."
    value: ${{ steps.triage.outputs.action }}
  causes:
    description: The ids of the causes found, as a JSON list.
    value: ${{ steps.triage.outputs.causes }}
  labels:
    description: The labels that fit the issue, as a JSON list.
    value: ${{ steps.triage.outputs.labels }}
  comment:
    description: The comment that fits the issue, as Markdown. It quotes the issue, so pass it on through `env`.
    value: ${{ steps.triage.outputs.comment }}
  changed:
    description: "`true` if this run changed the issue."
    value: ${{ steps.triage.outputs.changed }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
      with:
        python-version: "3.13"
        update-environment: false # later steps keep the caller's Python and PATH

    - id: install
      name: Install the locked dependencies
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        # setup-python was told not to set this, and some runners' Python cannot start without it.
        export LD_LIBRARY_PATH="${PYTHON%/*}/../lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        venv="$RUNNER_TEMP/install-triage-$RANDOM"
        "$PYTHON" -I -m venv "$venv"
        python="$venv/bin/python"
        if [ "$RUNNER_OS" = Windows ]; then python="$venv/Scripts/python.exe"; fi
        "$python" -I -m pip install --quiet --disable-pip-version-check --no-compile --only-binary :all: \
          --require-hashes --requirement "$GITHUB_ACTION_PATH/requirements/action.txt"
        printf 'python=%s\nlibraries=%s\n' "$python" "$LD_LIBRARY_PATH" >> "$GITHUB_OUTPUT"

    - id: triage
      name: Triage
      shell: bash
      env:
        PYTHON: ${{ steps.install.outputs.python }}
        LIBRARIES: ${{ steps.install.outputs.libraries }}
        GITHUB_TOKEN: ${{ inputs.token }}
        DRY_RUN: ${{ inputs.dry-run }}
        ISSUE: ${{ inputs.issue }}
        # Where reporters fetch the probe. A checked-out copy has no such context, so its caller says.
        INSTALL_TRIAGE_REPOSITORY: ${{ env.INSTALL_TRIAGE_REPOSITORY || github.action_repository }}
        INSTALL_TRIAGE_REF: ${{ env.INSTALL_TRIAGE_REF || github.action_ref }}
        LOG: ${{ inputs.log }}
        # Installed from only when a picture has to be read.
        INSTALL_TRIAGE_IMAGES_LOCK: ${{ github.action_path }}/requirements/images.txt
      run: |
        set -- triage "--issue=$ISSUE"
        case "$DRY_RUN" in
          true | True | TRUE) set -- "$@" --dry-run ;;
          false | False | FALSE | "") ;;
          *) echo "::error::The input dry-run must be true or false. Nothing was posted."; exit 2 ;;
        esac
        if [ -n "$LOG" ]; then
          if [ -n "$ISSUE" ]; then echo "::error::Give the input log or the input issue, not both."; exit 2; fi
          unset GITHUB_TOKEN
          set -- classify --format github
          while read -r file; do
            case "$file" in "") ;; -*) set -- "$@" "./$file" ;; *) set -- "$@" "$file" ;; esac
          done <<< "$LOG"
        fi
        LD_LIBRARY_PATH="$LIBRARIES" "$PYTHON" -I "$GITHUB_ACTION_PATH/run.py" "$@"
