version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - gocritic
    - gocyclo
    - intrange
    - misspell
    - modernize
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    depguard:
      rules:
        # The compiler keeps one plugin out of another's internal/; this keeps the tools out of all.
        plugins:
          files: ["**/dsh-rules/**", "**/recowork-dsh/**", "**/workspace-plus/**", "!$test", "!**/e2e/**"]
          deny:
            - { pkg: dshgo/pkg/bundle, desc: it is for building }
            - { pkg: dshgo/pkg/dshtest, desc: it is for tests }
            - { pkg: dshgo/pkg/toolchain, desc: it is for tests and scripts }
    gocyclo:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets: [comments, std-error-handling]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
