# A run that a review starts does not replace the required check, so this reruns the one that does.
name: Gate rerun

on:
  pull_request_review:
    types: [submitted, edited, dismissed]

permissions: {}

jobs:
  rerun:
    # On a fork's pull request the token cannot write.
    if: >-
      github.event.pull_request.head.repo.full_name == github.repository && (
        contains(github.event.review.body, 'pantheon: waive') ||
        contains(github.event.changes.body.from, 'pantheon: waive') ||
        (github.event.review.commit_id == github.event.pull_request.head.sha &&
          (github.event.review.state == 'approved' || github.event.action == 'dismissed')))
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      actions: write
    steps:
      - name: Rerun the gate
        shell: bash
        env:
          WORKFLOW: gate.yml # The file that holds the gate's job.
          COMMIT: ${{ github.event.pull_request.head.sha }}
          WITHDRAWN: "${{ github.event.action == 'dismissed' || contains(github.event.changes.body.from, 'pantheon: waive') }}"
          TOKEN: ${{ github.token }}
        run: |
          api() {
            curl -fsS -X "$1" -H "Authorization: Bearer $TOKEN" "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/$2"
          }
          # A run that is under way may have read the reviews already.
          while true; do
            run=$(api GET "workflows/$WORKFLOW/runs?event=pull_request&head_sha=$COMMIT&per_page=1" |
              jq -r '.workflow_runs[] | "\(.id) \(.conclusion)"')
            read -r id conclusion <<<"$run"
            [ "$conclusion" = null ] || break
            sleep 15
          done
          if [ -z "$id" ]; then
            echo "::notice::$WORKFLOW has no run for this commit."
          elif [ "$WITHDRAWN" = true ]; then
            api POST "runs/$id/rerun"
          elif [ "$conclusion" = failure ]; then
            api POST "runs/$id/rerun-failed-jobs"
          fi
