name: Release

on:
  push:
    tags: ["v*"]
  # A weekly rehearsal with the newest versions shows drift early. It publishes nothing.
  schedule:
    - cron: "47 4 * * 1"

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # A build needs a glibc as new as its builder's, so Linux builds in Debian 12 (2.36).
          - { name: linux-x86_64, os: ubuntu-latest, container: "python:3.13-bookworm" }
          - { name: linux-arm64, os: ubuntu-24.04-arm, container: "python:3.13-bookworm" }
          - { name: windows-x86_64, os: windows-latest }
          - { name: macos14-arm64, os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      ARCHIVE: minesweeper-${{ github.ref_name }}-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v5
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - if: runner.os == 'Linux'
        run: apt-get update && xargs -a .ci/debian-packages apt-get install -y
        env:
          DEBIAN_FRONTEND: noninteractive
      - name: Install the pinned versions
        if: github.event_name == 'push'
        run: python -m pip install --no-deps --only-binary=":all:" -r build/versions.txt && python -m pip check
      - name: Install the newest versions
        if: github.event_name == 'schedule'
        run: python -m pip install -e ".[dev]"
      - name: The tag is the game's version
        if: github.event_name == 'push'
        run: python -c "import game, os; assert os.environ['GITHUB_REF_NAME'] == 'v' + game.__version__"
      - run: python build/executables.py
      # Without the "=", pytest takes dist for a folder of tests and never learns of the option.
      - run: python -m pytest -m shipped --built=dist
      - run: mkdir archives && mv dist/minesweeper "$ARCHIVE" && mv dist/one-file "$ARCHIVE-one-file"
      - if: runner.os == 'Linux'
        run: for name in "$ARCHIVE" "$ARCHIVE-one-file"; do tar -czf "archives/$name.tar.gz" "$name"; done
      - if: runner.os == 'Windows'
        run: for name in "$ARCHIVE" "$ARCHIVE-one-file"; do python -m zipfile -c "archives/$name.zip" "$name"; done
      - if: runner.os == 'macOS'
        run: |
          rm -r "$ARCHIVE/minesweeper" "$ARCHIVE/_internal"
          mv dist/Minesweeper.app "$ARCHIVE"
          for name in "$ARCHIVE" "$ARCHIVE-one-file"; do ditto -c -k --keepParent "$name" "archives/$name.zip"; done
      - if: github.event_name == 'push'
        uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: archives/*
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: archives
          merge-multiple: true
      - run: cd archives && sha256sum minesweeper-* > SHA256SUMS.txt
      - run: gh release create "$GITHUB_REF_NAME" archives/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
