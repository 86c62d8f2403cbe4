name: Release

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: release

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/ci.yml

  build:
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: scripts/release build
      - uses: actions/upload-artifact@v4
        with:
          name: parts-${{ runner.os }}
          path: dist/parts
          retention-days: 1

  assemble:
    needs: build
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - uses: actions/download-artifact@v5
        with:
          pattern: parts-*
          path: dist/parts
          merge-multiple: true
      - run: scripts/release --repository "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" assemble
      - uses: actions/upload-artifact@v4
        with:
          name: tarball-dsh-rules
          path: dist/release/dsh-rules.*
      - uses: actions/upload-artifact@v4
        with:
          name: tarball-recowork-dsh
          path: dist/release/recowork-dsh.*
      - uses: actions/upload-artifact@v4
        with:
          name: tarball-workspace-plus
          path: dist/release/workspace-plus.*

  # Runs each of the five executables of each tarball, in a real DSH.
  try:
    needs: assemble
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - uses: actions/download-artifact@v5
        with:
          pattern: tarball-*
          path: dist/release
          merge-multiple: true
      - run: scripts/try --tarballs dist/release

  publish:
    needs: [test, try]
    if: github.ref == 'refs/heads/main' && vars.PUBLISH_TO_NPM == 'true'
    runs-on: ubuntu-latest
    environment: npm
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - uses: actions/download-artifact@v5
        with:
          pattern: tarball-*
          path: dist/release
          merge-multiple: true
      - run: scripts/release publish
