# Builds every image and native module. For a tag, it attaches them to that release, with their checksums.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  esp32:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: esp32s3, build: esp32s3 }
          - { name: esp32s3-spiram-oct, build: esp32s3 --variant SPIRAM_OCT }
          - { name: esp32c6, build: esp32c6 }
          - { name: esp32p4, build: esp32p4 --revision 3 }
          - { name: esp32p4-c5-wifi, build: esp32p4 --revision 3 --variant C5_WIFI }
          - { name: esp32p4-c6-wifi, build: esp32p4 --revision 3 --variant C6_WIFI }
          - { name: esp32p4-pre-rev3, build: esp32p4 --revision 1 }
          - { name: esp32p4-pre-rev3-c5-wifi, build: esp32p4 --revision 1 --variant C5_WIFI }
          - { name: esp32p4-pre-rev3-c6-wifi, build: esp32p4 --revision 1 --variant C6_WIFI }
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: pipx install .
      - name: Build in Espressif's container
        run: |
          mkdir dist
          microsecp build ${{ matrix.build }} --docker --output dist/microsecp-${{ matrix.name }}.bin
      - uses: actions/upload-artifact@v4
        with:
          name: image-${{ matrix.name }}
          path: dist/

  stm32:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        board: [stm32f103ze, stm32f103cb]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: pipx install '.[build,emu]'
      - name: Build, and self-test on the emulator
        run: |
          mkdir dist
          microsecp build ${{ matrix.board }} --output dist/microsecp-${{ matrix.board }}.bin
          microsecp selftest --port emu:${{ matrix.board }}
      - uses: actions/upload-artifact@v4
        with:
          name: image-${{ matrix.board }}
          path: dist/

  native:
    runs-on: ubuntu-24.04
    container: espressif/idf:v5.5.1 # for the S3's GCC
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Build, and self-test on the emulators
        run: |
          # shellcheck disable=SC1091
          . "$IDF_PATH/export.sh"
          python -m venv "$RUNNER_TEMP/venv"
          "$RUNNER_TEMP/venv/bin/pip" install '.[build,emu]'
          PATH=$RUNNER_TEMP/venv/bin:$PATH
          microsecp package --output microsecp-native
          microsecp install --package microsecp-native --port emu:rv32-stock
          microsecp install --package microsecp-native --port emu:stm32f103ze-stock
          mkdir dist
          cp LICENSE microsecp-native
          python -m zipfile --create dist/microsecp-native.zip microsecp-native
      - uses: actions/upload-artifact@v4
        with:
          name: native
          path: dist/

  publish:
    if: github.ref_type == 'tag'
    needs: [esp32, stm32, native]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Attach the files and their checksums
        run: |
          sha256sum microsecp-* >SHA256SUMS
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber microsecp-* SHA256SUMS
