name: townstead
description: Check Townstead dialogue packs, and review what a pull request does to the talk

inputs:
  working-directory:
    description: The folder of townstead.toml, or of the pack
    default: .
  deny-warnings:
    description: Fail on warnings too, whatever townstead.toml says
    default: "false"
  diff:
    description: For a pull request, put `townstead diff` into the job summary and fail on damage
    default: "true"
  accept-label:
    description: The label with which a maintainer accepts a pull request's damage. It counts only in the run that adding it starts. Empty for none
    default: accept-dialogue-damage

runs:
  using: composite
  steps:
    - name: Download townstead
      id: ready
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        # It names no repository for a local action such as ./.townstead. That is a clone, which knows where it is from.
        REPOSITORY: ${{ github.action_repository }}
      run: |
        if python3 --version &> /dev/null; then python=python3; else python=python; fi
        sources=$("$python" packaging/ready_program.py sources)
        # One job may use two versions.
        root=$RUNNER_TEMP/townstead-$sources
        echo "$root/bin" >> "$GITHUB_PATH"
        printf 'root=%s\nkey=%s\n' "$root" "townstead-$RUNNER_OS-$RUNNER_ARCH-${ImageOS:-}-$sources" >> "$GITHUB_OUTPUT"
        if reason=$("$python" packaging/ready_program.py install "$root/bin" --repository "${REPOSITORY:+$GITHUB_SERVER_URL/$REPOSITORY}" 2>&1); then
          echo "downloaded=true" >> "$GITHUB_OUTPUT"
        else
          echo "::notice::townstead will come from the cache, or be built. $reason"
        fi
    - id: cache
      if: steps.ready.outputs.downloaded != 'true'
      uses: actions/cache/restore@v4
      with:
        path: ${{ steps.ready.outputs.root }}
        key: ${{ steps.ready.outputs.key }}
    - name: Build townstead
      id: build
      if: steps.ready.outputs.downloaded != 'true' && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        ROOT: ${{ steps.ready.outputs.root }}
      run: cargo install --locked --force --path . --root "$ROOT"
    # Saved here and not at the end of the job, which a finding would fail.
    - if: steps.build.outcome == 'success'
      uses: actions/cache/save@v4
      with:
        path: ${{ steps.ready.outputs.root }}
        key: ${{ steps.ready.outputs.key }}
    - name: Check
      id: check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        DENY_WARNINGS: ${{ inputs.deny-warnings }}
      run: |
        flags=(--format github)
        if [[ $DENY_WARNINGS == true ]]; then flags+=(--deny warnings); fi
        townstead check "${flags[@]}"
    # This runs even without `diff`: the check above went by the request's own settings, so they must be no looser.
    - name: Review the pull request
      if: ${{ !cancelled() && steps.check.outcome != 'skipped' && github.event_name == 'pull_request' }}
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        EVENT_BASE: ${{ github.event.pull_request.base.sha }}
        BRANCH_TIP: ${{ github.event.pull_request.head.sha }}
        DIFF: ${{ inputs.diff }}
        LABEL: ${{ inputs.accept-label }}
        HAS_LABEL: ${{ contains(github.event.pull_request.labels.*.name, inputs.accept-label) }}
        # A label stays on through later pushes, so only the event of adding it shows that a maintainer saw this commit.
        IS_ACCEPTED: ${{ inputs.accept-label != '' && github.event.action == 'labeled' && github.event.label.name == inputs.accept-label }}
      run: |
        # GitHub usually checks out a merge. Its first parent may be newer than the base that the event names.
        if [[ $(git rev-parse --verify --quiet 'HEAD^2') == "$BRANCH_TIP" ]]; then base='HEAD^1'; else base=$EVENT_BASE; fi
        if ! base=$(git merge-base "$base" HEAD); then
          echo "::error::The base of this pull request is not checked out. Give actions/checkout fetch-depth: 0."
          exit 2
        fi
        command=(townstead diff "$(git rev-parse --short=12 "$base")" HEAD)
        if [[ $IS_ACCEPTED == true ]]; then command+=(--accept-damage); fi
        status=0
        if [[ $DIFF == true ]]; then
          "${command[@]}" --format markdown >> "$GITHUB_STEP_SUMMARY" || status=$?
        else
          "${command[@]}" --only-settings || status=$?
        fi
        if [[ $status == 1 && $HAS_LABEL == true ]]; then
          echo "::error::The label $LABEL was added before this run. To accept this commit's damage, remove it and add it again."
        elif [[ $status == 1 ]]; then
          echo "::error::This pull request does damage.${LABEL:+ If that is meant, a maintainer can add the label $LABEL.}"
        fi
        exit "$status"
