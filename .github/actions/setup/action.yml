name: Set up
description: Installs Go, Node.js and micromamba. The scripts fetch everything else.

runs:
  using: composite
  steps:
    - uses: actions/setup-go@v6
      with:
        go-version: "1.27"
        cache-dependency-path: "*/go.sum"
    - uses: actions/setup-node@v5
      with:
        node-version: 26
    - uses: mamba-org/setup-micromamba@v2
      if: runner.os == 'Linux'
      with:
        init-shell: none
