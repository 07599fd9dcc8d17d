name: Dialogue

on:
  push:
    branches: [main, master]
  pull_request:
    # A maintainer accepts an intended loss by adding the label accept-dialogue-damage.
    types: [opened, reopened, synchronize, labeled, unlabeled]

permissions:
  contents: read

env:
  # FILL THIS IN: the GitHub repository that you got townstead from, and a tag or commit, as owner/name@version.
  TOWNSTEAD_SOURCE: ""

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - name: Find townstead
        id: source
        run: |
          if [[ ! $TOWNSTEAD_SOURCE =~ ^([[:alnum:]_.-]+/[[:alnum:]_.-]+)@([[:alnum:]_./-]+)$ ]]; then
            echo "::error::Fill in TOWNSTEAD_SOURCE in .github/workflows/dialogue.yml, as owner/name@version."
            exit 1
          fi
          printf 'repository=%s\nref=%s\n' "${BASH_REMATCH[1]}" "${BASH_REMATCH[2]}" >> "$GITHUB_OUTPUT"
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/checkout@v4
        with:
          repository: ${{ steps.source.outputs.repository }}
          ref: ${{ steps.source.outputs.ref }}
          path: .townstead
          persist-credentials: false
      # Runs `townstead check --format github`. For a pull request it also puts
      # `townstead diff BASE HEAD --format markdown` into the job summary.
      - name: Check the dialogue
        uses: ./.townstead
