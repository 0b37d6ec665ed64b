name: Checks

on:
  push:
  pull_request:
  schedule:
    - cron: "17 4 * * 1"

permissions:
  contents: read

env:
  # A change is checked with the release's versions. The weekly run takes the newest instead.
  PIP_CONSTRAINT: ${{ github.event_name != 'schedule' && format('{0}/build/versions.txt', github.workspace) || '' }}

jobs:
  linux:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "${{ github.event_name == 'schedule' && '3.x' || '3.14' }}"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: bash .ci/run

  others:
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        python: ["3.11", "${{ github.event_name == 'schedule' && '3.x' || '3.14' }}"]
        include:
          # ms_toollib has no wheel for this one, so the game is tested without it.
          - { os: windows-11-arm, python: "3.14" }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install -e ".[dev]"
      - run: python -m pytest
      - name: The README's line, in Windows PowerShell 5.1
        if: runner.os == 'Windows'
        shell: powershell
        run: py -m venv .venv; .\.venv\Scripts\pip install -q .; .\.venv\Scripts\minesweeper --version

  workflows:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
      - run: micromamba create -y -p "$RUNNER_TEMP/lint" --override-channels -c conda-forge actionlint shellcheck
      - run: PATH="$RUNNER_TEMP/lint/bin:$PATH" actionlint
