# Tests each push, and shows the result on the run's page. It is feedback, not your grade.
name: de test
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: 17
      - name: Test
        run: sh ./de test --report target/report
      - name: Show the summary
        if: ${{ !cancelled() }}
        run: cat target/report/summary.md >> "$GITHUB_STEP_SUMMARY"
