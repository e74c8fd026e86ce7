# The workflows name actions by tag, so that they can be read and copied. See docs/security.md.
rules:
  unpinned-uses:
    config:
      policies:
        '*': ref-pin
