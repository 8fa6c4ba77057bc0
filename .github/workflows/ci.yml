name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    # .ci/run installs Debian's packages as root. Rust is pinned, since each release adds lints.
    container:
      image: rust:1.95-bookworm
      # The tests kill servers, whose children are then left for an init process to reap.
      options: --init
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: .ci/run
