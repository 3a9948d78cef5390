description: Read, search and change the project's files, and run its tests.

intents:
  - name: code.test
    patterns: ["run [the] tests"]
    reply: |
      The tests {{ "passed" if passed else "failed" }}.
      {{ output }}
