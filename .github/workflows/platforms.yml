# Sets the game up as the README says on three systems, and makes the builds for players.
name: Platforms

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  play:
    name: ${{ matrix.system }}, Python ${{ matrix.version }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: linux
            runner: ubuntu-latest
            version: "3.11"
            python: python3
            build: ./baluarte
            archive: baluarte-linux-x86_64.tar.xz
          - system: windows
            runner: windows-latest
            version: "3.13"
            # Not `py`, which would choose the newest Python on the runner.
            python: python
            build: ./play.cmd
            archive: baluarte-windows-x86_64.zip
          - system: macos
            runner: macos-latest
            version: "3.14"
            python: python3
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.version }}

      - name: Set up
        run: ${{ matrix.python }} run.py setup
      - name: Compare each mode's hash in the engine with simulate's
        run: ${{ matrix.python }} run.py prove checkout
      - name: Run the quick tests
        run: ${{ matrix.python }} run.py test --quick

      - name: Export
        if: matrix.build
        run: ${{ matrix.python }} run.py export ${{ matrix.system }}
      - name: Play a stage in the build
        if: matrix.build
        working-directory: build/${{ matrix.system }}
        run: ${{ matrix.build }} forest-1 --bot expert --seed 1 --speed 8 --headless --json
      - name: Upload the build
        if: matrix.build
        uses: actions/upload-artifact@v6
        with:
          name: baluarte-${{ matrix.system }}
          path: build/${{ matrix.system }}/${{ matrix.archive }}
          if-no-files-found: error
          compression-level: 0
