version: 2
updates:
  - package-ecosystem: github-actions
    directory: /
    schedule: { interval: weekly }
    cooldown: { default-days: 7 }
  # An update to a bundled package also needs `npm run bundle`. CI fails until dist/ is committed.
  - package-ecosystem: npm
    directory: /
    schedule: { interval: weekly }
    cooldown: { default-days: 7 }
    groups:
      development: { dependency-type: development }
    ignore:
      # typescript-eslint does not accept TypeScript 7, and fast-check 5 drops Node 20.
      - { dependency-name: typescript, update-types: ['version-update:semver-major'] }
      - { dependency-name: fast-check, update-types: ['version-update:semver-major'] }
