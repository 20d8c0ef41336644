version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - containedctx
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - usetesting
  settings:
    misspell:
      mode: default
  exclusions:
    presets:
      - std-error-handling
    rules:
      # These hold words of other languages.
      - path: internal/(heading/|genre/translations)
        linters: [misspell]
formatters:
  enable:
    - gofmt
