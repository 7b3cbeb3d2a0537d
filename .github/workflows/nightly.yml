name: nightly
on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:
permissions:
  contents: read

jobs:
  campaign:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache/restore@v4
        with:
          path: |
            fuzz2048-out/corpus
            fuzz2048-out/timeline
          key: corpus-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: corpus-
      - run: ci/nightly 3600
      - if: always()
        uses: actions/cache/save@v4
        with:
          path: |
            fuzz2048-out/corpus
            fuzz2048-out/timeline
          key: corpus-${{ github.run_id }}-${{ github.run_attempt }}
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: findings
          path: |
            fuzz2048-out/findings
            fuzz2048-out/pending
            fuzz2048-out/report.*

  tests:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --init
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: ci/nightly tests
