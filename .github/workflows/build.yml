name: Test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Check that a tag names the version in package.json
        if: github.ref_type == 'tag'
        run: |
          version=$(jq -r .version package.json)
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json has version $version."
            exit 1
          fi

  test-linux:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - name: Install Poppler and fonts, and allow Chromium's sandbox
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xauth poppler-utils fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - run: npm run test:all
      - run: npm run test:release

  # These tests have never run on Windows or macOS, so a release does not wait for them.
  test-others:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - name: Install Poppler
        if: runner.os == 'macOS'
        run: brew install poppler
      - name: Install Poppler
        if: runner.os == 'Windows'
        run: |
          & "$env:CONDA\Scripts\conda.exe" create -y -p "$env:RUNNER_TEMP\poppler" --override-channels -c conda-forge poppler
          Add-Content $env:GITHUB_PATH "$env:RUNNER_TEMP\poppler\Library\bin"
      - name: Enlarge the screen, since the tests need 1366×768
        if: runner.os == 'Windows'
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
      - name: Enlarge the screen, since the tests need 1366×768
        if: runner.os == 'macOS'
        run: |
          brew install displayplacer
          screen=$(displayplacer list | awk '/Persistent screen id/ { print $4; exit }')
          displayplacer "id:$screen res:1920x1080"
      - run: npm ci
      - run: npm run test:all
      - run: npm run test:release

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, program: dist/linux-unpacked/safehouse }
          - { os: macos-latest, program: dist/mac-arm64/Safehouse.app/Contents/MacOS/Safehouse }
          - { os: windows-latest, program: dist/win-unpacked/Safehouse.exe }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - run: npm run package
      - name: Allow Chromium's sandbox, and start a display
        if: runner.os == 'Linux'
        run: |
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          Xvfb :99 -screen 0 1920x1080x24 &
          echo DISPLAY=:99 >> "$GITHUB_ENV"
      - name: Have the packaged program open a window and print
        shell: bash
        run: |
          "${{ matrix.program }}" demo adrenaline Demo.safehouse
          "${{ matrix.program }}" print Demo.safehouse Demo.pdf
          test -s Demo.pdf
      - uses: actions/upload-artifact@v6
        with:
          name: safehouse-${{ runner.os }}
          path: |
            dist/*.exe
            dist/*.zip
            dist/*.dmg
            dist/*.AppImage
            dist/*.deb
            dist/*.tar.gz
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [version, test-linux, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Publish the installers with their checksums
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum Safehouse-* > SHA256SUMS.txt
          gh release create "$GITHUB_REF_NAME" Safehouse-* SHA256SUMS.txt --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
