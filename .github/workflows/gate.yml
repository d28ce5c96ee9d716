# The reusable workflow. The check to require is its last job, "Verdict".
name: Pantheon Gate

on:
  workflow_call:
    inputs:
      setup:
        description: A bash script that prepares the project, such as `npm ci`. It runs in `working-directory`.
        type: string
      node-version:
        description: The version of Node to install before `setup`. By default the runner's.
        type: string
      runs-on:
        description: The label of the runner for the project's code.
        type: string
      publish-runs-on:
        description: The label of the runner for the two jobs that run none of the project's code.
        type: string
      timeout-minutes:
        description: The time allowed for `setup` and the checks together.
        type: number
        default: 60
      retention-days:
        description: How long to keep the reports and logs.
        type: string
      gate-repository:
        description: The repository that holds Pantheon Gate. By default, this workflow's.
        type: string
      gate-ref:
        description: The commit, tag or branch of `gate-repository`. By default, this workflow's commit.
        type: string
      mode:
        description: '`gate`, `inspect`, `audit` or `verify`.'
        type: string
      plan:
        description: Plans to use, separated by commas or lines. By default, those that the change is tied to.
        type: string
      config:
        description: The config file. By default `.pantheon/config.json`, else a root `config.json` that has `sensors`.
        type: string
      config-from:
        description: '`base` reads the config at the base commit; `head` tries the one in the change.'
        type: string
      working-directory:
        description: The project's folder. The config, plans and their paths start from there.
        type: string
      trials:
        description: In `gate` mode, rerun sensors on mixes of the base and the head.
        type: boolean
        default: true
      reaudit:
        description: In `audit` mode, also audit a plan that says it is approved or finished.
        type: boolean
        default: false
      comment:
        description: Keep one comment on the pull request.
        type: boolean
        default: true
      check-run:
        description: Create a check run with the annotations.
        type: boolean
        default: true
      name:
        description: Keeps this gate's comment and check run apart from those of other gates.
        type: string
    secrets:
      gate-token:
        description: Reads `gate-repository`, where that is private. The caller's own token cannot.
        required: false
    outputs:
      verdict:
        description: '`PASS` or `FAIL`. It is `PASS` only when every job succeeded too.'
        value: ${{ jobs.verdict.outputs.verdict }}
      audit-verdict:
        description: '`APPROVED`, `REJECTED`, `BLOCKED` or `SKIPPED`.'
        value: ${{ jobs.publish.outputs.audit-verdict }}
      verify-verdict:
        description: '`PASS`, `FAIL` or `SKIPPED`.'
        value: ${{ jobs.publish.outputs.verify-verdict }}
      blockers:
        description: The number of BLOCKER findings.
        value: ${{ jobs.publish.outputs.blockers }}
      majors:
        description: The number of MAJOR findings.
        value: ${{ jobs.publish.outputs.majors }}
      needs-review:
        description: '`true` when nothing is known to be wrong, but a person should look, else `false`.'
        value: ${{ jobs.publish.outputs.needs-review }}
      escalated:
        description: '`true` when the same failure has tripped the circuit breaker, else `false`.'
        value: ${{ jobs.publish.outputs.escalated }}
      artifact-name:
        description: The artifact that holds `result.json`, the reports and the raw logs.
        value: ${{ jobs.checks.outputs.artifact-name }}

permissions: {}

jobs:
  # It fails when the verdict does, so that "Re-run failed jobs" runs the checks again.
  checks:
    name: Checks
    runs-on: ${{ inputs.runs-on || 'ubuntu-latest' }}
    timeout-minutes: ${{ inputs.timeout-minutes }}
    permissions:
      contents: read
      pull-requests: read # Waivers are reviews.
    outputs:
      artifact-name: ${{ steps.gate.outputs.artifact-name }}
    steps:
      # Given an empty repository, actions/checkout would take the project for the gate.
      - name: Find Pantheon Gate
        if: ${{ !(inputs.gate-repository || job.workflow_repository) || !(inputs.gate-ref || job.workflow_sha) }}
        shell: bash
        run: |
          echo "::error::This runner does not say where the workflow comes from. Set the inputs gate-repository and gate-ref."
          exit 1

      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false

      # Under .git, where the project's linters and tests do not look.
      - name: Check out Pantheon Gate
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ inputs.gate-repository || job.workflow_repository }}
          ref: ${{ inputs.gate-ref || job.workflow_sha }}
          token: ${{ secrets.gate-token || github.token }}
          path: .git/pantheon-gate
          sparse-checkout: |
            .github/actions
            dist
          persist-credentials: false

      - if: inputs.node-version != ''
        uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: ${{ inputs.node-version }}
          package-manager-cache: false

      - name: Set the project up
        if: inputs.setup != ''
        shell: bash
        working-directory: ${{ inputs.working-directory || '.' }}
        env:
          SETUP: ${{ inputs.setup }}
        run: eval "$SETUP"

      - name: Run the gate
        id: gate
        uses: ./.git/pantheon-gate/.github/actions/gate
        env:
          PANTHEON_GATE_SOURCE: ${{ inputs.gate-repository || job.workflow_repository }}@${{ inputs.gate-ref || job.workflow_sha }}
        with:
          mode: ${{ inputs.mode }}
          plan: ${{ inputs.plan }}
          config: ${{ inputs.config }}
          config-from: ${{ inputs.config-from }}
          working-directory: ${{ inputs.working-directory }}
          trials: ${{ inputs.trials }}
          reaudit: ${{ inputs.reaudit }}
          name: ${{ inputs.name }}
          comment: false
          check-run: false
          artifact-key: ${{ toJSON(inputs) }}
          retention-days: ${{ inputs.retention-days }}

  # The only job with a token that can write. It never checks the project out.
  publish:
    name: Publish
    needs: checks
    if: ${{ !cancelled() }}
    runs-on: ${{ inputs.publish-runs-on || 'ubuntu-latest' }}
    timeout-minutes: 10
    permissions:
      contents: read
      pull-requests: write # The comment.
      checks: write # The check run and its annotations.
    outputs:
      verdict: ${{ steps.publish.outputs.verdict }}
      audit-verdict: ${{ steps.publish.outputs.audit-verdict }}
      verify-verdict: ${{ steps.publish.outputs.verify-verdict }}
      blockers: ${{ steps.publish.outputs.blockers }}
      majors: ${{ steps.publish.outputs.majors }}
      needs-review: ${{ steps.publish.outputs.needs-review }}
      escalated: ${{ steps.publish.outputs.escalated }}
    steps:
      - name: Find Pantheon Gate
        if: ${{ !(inputs.gate-repository || job.workflow_repository) || !(inputs.gate-ref || job.workflow_sha) }}
        shell: bash
        run: |
          echo "::error::This runner does not say where the workflow comes from. Set the inputs gate-repository and gate-ref."
          exit 1

      - name: Check out Pantheon Gate
        id: source
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ inputs.gate-repository || job.workflow_repository }}
          ref: ${{ inputs.gate-ref || job.workflow_sha }}
          token: ${{ secrets.gate-token || github.token }}
          path: pantheon-gate
          sparse-checkout: dist
          persist-credentials: false

      - if: needs.checks.outputs.artifact-name != ''
        uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: ${{ needs.checks.outputs.artifact-name }}
          path: ${{ runner.temp }}/results

      # Also when there is no result: an earlier PASS must not stay in the comment.
      - name: Publish the result
        id: publish
        if: ${{ !cancelled() && steps.source.outcome == 'success' }}
        uses: ./pantheon-gate
        env:
          PANTHEON_GATE_SOURCE: ${{ inputs.gate-repository || job.workflow_repository }}@${{ inputs.gate-ref || job.workflow_sha }}
        with:
          mode: publish
          results: ${{ runner.temp }}/results
          expected-results: 1
          name: ${{ inputs.name }}
          comment: ${{ inputs.comment }}
          check-run: ${{ inputs.check-run }}
          fail-on: never

  # GitHub counts a skipped job as passed, so this one always runs.
  verdict:
    name: Verdict
    needs: [checks, publish]
    if: always()
    runs-on: ${{ inputs.publish-runs-on || 'ubuntu-latest' }}
    timeout-minutes: 5
    permissions: {}
    outputs:
      verdict: ${{ steps.decide.outputs.verdict || 'FAIL' }}
    steps:
      - name: Require PASS
        id: decide
        shell: bash
        env:
          CHECKS: ${{ needs.checks.result }}
          PUBLISH: ${{ needs.publish.result }}
          VERDICT: ${{ needs.publish.outputs.verdict }}
        run: |
          if [[ "$VERDICT" != PASS || "$CHECKS" != success || "$PUBLISH" != success ]]; then
            echo "::error::The gate did not pass. Verdict: ${VERDICT:-none}. Job Checks: $CHECKS. Job Publish: $PUBLISH."
            exit 1
          fi
          echo "verdict=PASS" >>"$GITHUB_OUTPUT"
