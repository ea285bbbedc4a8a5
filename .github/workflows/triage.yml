# The reusable workflow. docs/github.md shows how to call it.
name: install-triage

on:
  workflow_call:
    inputs:
      dry-run:
        description: Show the comment and the changes in the log and the job summary, and write nothing.
        type: boolean
        default: false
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
        description: "A token to use in place of the workflow's own, with `issues: write` and `contents: read`."
        required: false
    outputs:
      action:
        description: "`diagnose`, `ask`, `silent` or `skip`; empty when the job did not start."
        value: ${{ jobs.triage.outputs.action }}
      causes:
        description: The ids of the causes found, as a JSON list.
        value: ${{ jobs.triage.outputs.causes }}
      labels:
        description: The labels that fit the issue, as a JSON list.
        value: ${{ jobs.triage.outputs.labels }}
      comment:
        description: The comment that fits the issue, as Markdown.
        value: ${{ jobs.triage.outputs.comment }}
      changed:
        description: "`true` if this run changed the issue."
        value: ${{ jobs.triage.outputs.changed }}

permissions: {}

jobs:
  triage:
    # Pull requests and bystanders' comments start no runner, unless they hold `/triage`.
    if: >-
      !github.event.issue.pull_request && (
        github.event_name != 'issue_comment' ||
        github.event.comment.user.login == github.event.issue.user.login ||
        (github.event.action == 'created' && contains(github.event.comment.body, '/triage'))
      )
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency:
      # A new run cancels the one that waits in its group. So a stranger's `/triage` gets a group of its own.
      group: >-
        install-triage-job-${{ github.event.issue.number || github.event.inputs.issue }}-${{
        github.event.comment && github.event.comment.user.login != github.event.issue.user.login &&
        !(startsWith(github.event.comment.body, '/triage') &&
        contains(fromJSON('["OWNER", "MEMBER", "COLLABORATOR"]'), github.event.comment.author_association)) &&
        github.run_id || 'thread' }}
      cancel-in-progress: false
    permissions:
      contents: read
      issues: write
    outputs:
      action: ${{ steps.triage.outputs.action }}
      causes: ${{ steps.triage.outputs.causes }}
      labels: ${{ steps.triage.outputs.labels }}
      comment: ${{ steps.triage.outputs.comment }}
      changed: ${{ steps.triage.outputs.changed }}
    steps:
      # With an empty repository, checkout would fetch the caller's code and run that.
      - name: Check that this workflow knows where it lives
        if: ${{ !(inputs.action-repository || job.workflow_repository) || !(inputs.action-ref || job.workflow_sha) }}
        run: |
          echo "::error::This server does not tell a workflow its own source. Set action-repository and action-ref."
          exit 2

      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ inputs.action-repository || job.workflow_repository }}
          ref: ${{ inputs.action-ref || job.workflow_sha }}
          token: ${{ secrets.token || github.token }}
          path: .install-triage
          persist-credentials: false

      - id: triage
        uses: ./.install-triage # zizmor: ignore[self-repository] the folder checked out above
        env:
          INSTALL_TRIAGE_REPOSITORY: ${{ inputs.action-repository || job.workflow_repository }}
          INSTALL_TRIAGE_REF: ${{ inputs.action-ref || job.workflow_sha }}
        with:
          token: ${{ secrets.token || github.token }}
          dry-run: ${{ inputs.dry-run }}
