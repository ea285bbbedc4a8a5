# Run it from the Actions tab, or call it from another repository. docs/backtest.md shows how.
name: Backtest

on:
  workflow_dispatch:
    inputs:
      repository:
        description: Whose issues to read, as OWNER/REPO (default this repository)
        type: string
      limit:
        description: How many of the newest issues to read (empty for all)
        type: string
        default: "2000"
      since:
        description: Only issues opened on or after this day (YYYY-MM-DD)
        type: string
      until:
        description: Only issues opened on or before this day (YYYY-MM-DD)
        type: string
      label:
        description: Only issues with this label
        type: string
      state:
        description: Only issues in this state
        type: choice
        options: [all, open, closed]
  workflow_call:
    inputs:
      repository:
        description: Whose issues to read, as OWNER/REPO. The default is the calling repository.
        type: string
        default: ""
      limit:
        description: How many of the newest issues to read. Empty means all.
        type: string
        default: "2000"
      since:
        description: Only issues opened on or after this day (YYYY-MM-DD).
        type: string
        default: ""
      until:
        description: Only issues opened on or before this day (YYYY-MM-DD).
        type: string
        default: ""
      label:
        description: Only issues with this label.
        type: string
        default: ""
      state:
        description: Only issues in this state, `open` or `closed`.
        type: string
        default: ""
      account:
        description: The login under which the bot comments, if it is not the workflow's own.
        type: string
        default: ""
      action-repository:
        description: The repository that holds this workflow. Needed only where `job.workflow_repository` is not set.
        type: string
        default: ""
      action-ref:
        description: The commit or tag of it to run. Needed only where `job.workflow_sha` is not set.
        type: string
        default: ""
    secrets:
      token:
        description: "A token to use in place of the workflow's own, with `issues: read` and `contents: read`."
        required: false

permissions: {}

jobs:
  backtest:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
      issues: read
    steps:
      # With an empty repository, checkout would fetch the caller's code and run that.
      - name: Check that this workflow knows where it lives
        if: ${{ !(inputs.action-repository || job.workflow_repository) || !(inputs.action-ref || job.workflow_sha) }}
        run: |
          echo "::error::This server does not tell a workflow its own source. Set action-repository and action-ref."
          exit 2

      - name: Check out install-triage
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ inputs.action-repository || job.workflow_repository }}
          ref: ${{ inputs.action-ref || job.workflow_sha }}
          token: ${{ secrets.token || github.token }}
          path: install-triage
          persist-credentials: false

      - name: Check out this branch's settings and signatures
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          path: project
          persist-credentials: false

      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.13"

      - name: Install the locked dependencies
        run: |
          python -I -m venv venv
          venv/bin/python -I -m pip install --quiet --disable-pip-version-check --no-compile --only-binary :all: \
            --require-hashes --requirement install-triage/requirements/action.txt

      - name: Backtest
        working-directory: project
        env:
          GITHUB_TOKEN: ${{ secrets.token || github.token }}
          REPOSITORY: ${{ inputs.repository }}
          LIMIT: ${{ inputs.limit }}
          SINCE: ${{ inputs.since }}
          UNTIL: ${{ inputs.until }}
          LABEL: ${{ inputs.label }}
          STATE: ${{ inputs.state }}
          ACCOUNT: ${{ inputs.account }}
        run: |
          ../venv/bin/python -I ../install-triage/run.py backtest --format markdown --html ../backtest.html \
            ${LIMIT:+"--limit=$LIMIT"} ${SINCE:+"--since=$SINCE"} ${UNTIL:+"--until=$UNTIL"} \
            ${LABEL:+"--label=$LABEL"} ${STATE:+"--state=$STATE"} ${ACCOUNT:+"--account=$ACCOUNT"} \
            -- "$GITHUB_SERVER_URL/${REPOSITORY:-$GITHUB_REPOSITORY}" >> "$GITHUB_STEP_SUMMARY"

      - id: report
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: backtest.html
          path: backtest.html
          archive: false
          if-no-files-found: error
          overwrite: true

      - name: Link the report
        env:
          REPORT: ${{ steps.report.outputs.artifact-url }}
        run: printf '\n[The full report, with every comment](%s)\n' "$REPORT" >> "$GITHUB_STEP_SUMMARY"
