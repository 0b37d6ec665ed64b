name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # An older Linux, because a build needs a glibc at least as new as its builder's.
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: windows-latest, name: windows-x86_64 }
          - { os: macos-latest, name: macos-arm64 }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      ARCHIVE: minesweeper-${{ github.ref_name }}-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb openbox xdotool x11-utils
      - run: python -m pip install -e ".[dev]"
      - run: pyinstaller --noconfirm build/pyinstaller.spec
      - name: Smoke-test the build
        run: pytest -m shipped -k folder --built dist
      - if: runner.os == 'Linux'
        run: tar -C dist -czf "$ARCHIVE.tar.gz" minesweeper
      - if: runner.os == 'Windows'
        run: cd dist && 7z a "../$ARCHIVE.zip" minesweeper
      - if: runner.os == 'macOS'
        run: |
          mkdir Minesweeper
          mv dist/Minesweeper.app dist/minesweeper/LICENSE.txt dist/minesweeper/third-party Minesweeper
          ditto -c -k --keepParent Minesweeper "$ARCHIVE.zip"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: ${{ env.ARCHIVE }}.*
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: archives
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" archives/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
