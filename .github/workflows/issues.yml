name: Triage this repository's issues

on:
  issues:
    types: [opened, edited, reopened]
  # A comment is only ever read as data, and no pull request's code is checked out.
  issue_comment: # zizmor: ignore[dangerous-triggers]
    types: [created, edited, deleted]
  workflow_dispatch:
    inputs:
      issue:
        description: The number of the issue to look at
        required: true

permissions: {}

jobs:
  triage:
    # act and actionlint do not know the `$/` form yet.
    uses: ./.github/workflows/triage.yml # zizmor: ignore[self-repository]
    permissions:
      contents: read
      issues: write
