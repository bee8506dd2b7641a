extends: stylelint-config-standard
reportNeedlessDisables: true
rules:
  # Nothing adds prefixes at build time, and Safari 16 still needs these.
  property-no-vendor-prefix:
    - true
    - ignoreProperties: ["/user-select$/", "/text-size-adjust$/", "/backdrop-filter$/"]
  # Safari reads `(width >= 600px)` only from 16.4.
  media-feature-range-notation: prefix
  # It compares selectors that can never match the same element.
  no-descending-specificity: null
  # This is how iOS is asked for the reader's text size, and it takes no fallback.
  font-family-no-missing-generic-family-keyword:
    - true
    - ignoreFontFamilies: ["-apple-system-body"]
