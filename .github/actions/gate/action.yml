name: Pantheon Gate with reports
description: Runs Pantheon Gate, and uploads its reports and raw logs whatever the verdict.

inputs:
  mode:
    description: '`gate`, `inspect`, `audit`, `verify`, `judge` or `publish`.'
    default: gate
  plan:
    description: Plans to use, separated by commas or lines. By default, those that the change is tied to.
  config:
    description: The config file. By default `.pantheon/config.json`, else a root `config.json` that has `sensors`.
  config-from:
    description: '`base` reads the config at the base commit; `head` tries the one in the change.'
    default: base
  working-directory:
    description: The project's folder. The config, plans and their paths start from there.
    default: .
  sensors:
    description: Run only these sensors and those that they need, separated by commas or lines. The result is partial.
  jobs:
    description: In a workflow's last job, `toJSON(needs)`. Each of those jobs counts as a sensor, and no config is needed.
  allowed-skips:
    description: The ids of the jobs in `jobs` that may be skipped, separated by commas or lines.
  trials:
    description: In `gate` mode, rerun sensors on mixes of the base and the head.
    default: 'true'
  reaudit:
    description: In `audit` mode, also audit a plan that says it is approved or finished.
    default: 'false'
  results:
    description: For `publish`, saved results as files, folders or globs. For `judge`, the report.
  expected-results:
    description: For `publish`, fail when fewer results than this arrive.
  github-token:
    description: Posts the comment and the check run, reads reviews and fetches the base. Sensors never get it.
    default: ${{ github.token }}
  comment:
    description: Keep one comment on the pull request.
    default: 'true'
  check-run:
    description: Create a check run with the annotations.
    default: 'true'
  name:
    description: Keeps this gate's comment and check run apart from those of other gates.
  fail-on:
    description: '`failure` fails the step unless the verdict is PASS; `never` only reports.'
    default: failure
  gate-path:
    description: The folder that holds Pantheon Gate's `action.yml` and `dist`. By default, this action's repository.
  artifact-key:
    description: Any text that tells this use from another with the same job and inputs. By default, the matrix values.
    default: ${{ toJSON(matrix) }}
  retention-days:
    description: How long to keep the artifact. By default, as the repository's settings say.

outputs:
  verdict:
    description: '`PASS` or `FAIL`. It is `FAIL` until the run has earned `PASS`.'
    value: ${{ steps.gate.outputs.verdict || 'FAIL' }}
  audit-verdict:
    description: '`APPROVED`, `REJECTED`, `BLOCKED` or `SKIPPED`.'
    value: ${{ steps.gate.outputs.audit-verdict }}
  verify-verdict:
    description: '`PASS`, `FAIL` or `SKIPPED`.'
    value: ${{ steps.gate.outputs.verify-verdict }}
  blockers:
    description: The number of BLOCKER findings.
    value: ${{ steps.gate.outputs.blockers }}
  majors:
    description: The number of MAJOR findings.
    value: ${{ steps.gate.outputs.majors }}
  needs-review:
    description: '`true` when nothing is known to be wrong, but a person should look, else `false`.'
    value: ${{ steps.gate.outputs.needs-review }}
  escalated:
    description: '`true` when the same failure has tripped the circuit breaker, else `false`.'
    value: ${{ steps.gate.outputs.escalated }}
  report-dir:
    description: The folder that holds `result.json`, the reports and the raw logs.
    value: ${{ steps.gate.outputs.report-dir }}
  artifact-name:
    description: The name of the uploaded artifact; empty when there is none.
    value: ${{ steps.upload.outcome == 'success' && steps.artifact.outputs.name || '' }}

runs:
  using: composite
  steps:
    # `uses` gets the runner's own Node, where `run` would get the project's, or none. It takes only
    # a fixed path in the workspace, and .git is the one place there that no linter or test reads.
    - name: Stage the Action
      id: stage
      shell: bash
      env:
        HOME_REF: ${{ github.action_repository }}@${{ github.action_ref }}
        SOURCE: ${{ inputs.gate-path || format('{0}/../../..', github.action_path) }}
      run: |
        staged="$GITHUB_WORKSPACE/.git/pantheon-gate-action"
        rm -rf "$staged"
        mkdir -p "$staged"
        cp -R "$SOURCE/action.yml" "$SOURCE/dist" "$staged"
        echo "source=${PANTHEON_GATE_SOURCE:-$HOME_REF}" >>"$GITHUB_OUTPUT"

    # The name is the same in each attempt, so that a rerun replaces the result that failed.
    - name: Name the artifact
      id: artifact
      shell: bash
      env:
        GATE: ${{ inputs.name }}
        JOB: ${{ github.job }}
        IDENTITY: |
          ${{ inputs.name }}
          ${{ inputs.mode }}
          ${{ inputs.plan }}
          ${{ inputs.config }}
          ${{ inputs.config-from }}
          ${{ inputs.working-directory }}
          ${{ inputs.sensors }}
          ${{ inputs.artifact-key || toJSON(matrix) }}
      run: |
        export LC_ALL=C
        gate=${GATE//[^A-Za-z0-9_-]/-}
        read -r checksum _ <<<"$(cksum <<<"$IDENTITY")"
        echo "name=pantheon-gate${gate:+-${gate:0:64}}.$JOB.$checksum" >>"$GITHUB_OUTPUT"

    - name: Run the gate
      id: gate
      uses: ./.git/pantheon-gate-action
      env:
        PANTHEON_GATE_SOURCE: ${{ steps.stage.outputs.source }}
      with:
        mode: ${{ inputs.mode }}
        plan: ${{ inputs.plan }}
        config: ${{ inputs.config }}
        config-from: ${{ inputs.config-from }}
        working-directory: ${{ inputs.working-directory }}
        sensors: ${{ inputs.sensors }}
        jobs: ${{ inputs.jobs }}
        allowed-skips: ${{ inputs.allowed-skips }}
        trials: ${{ inputs.trials }}
        reaudit: ${{ inputs.reaudit }}
        results: ${{ inputs.results }}
        expected-results: ${{ inputs.expected-results }}
        github-token: ${{ inputs.github-token }}
        comment: ${{ inputs.comment }}
        check-run: ${{ inputs.check-run }}
        name: ${{ inputs.name }}
        fail-on: ${{ inputs.fail-on }}

    - name: Upload the reports and logs
      id: upload
      if: always() && steps.gate.outputs.report-dir != ''
      uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
      with:
        name: ${{ steps.artifact.outputs.name }}
        path: ${{ steps.gate.outputs.report-dir }}
        retention-days: ${{ inputs.retention-days }}
        if-no-files-found: error
        overwrite: true

    - name: Remove the staged Action
      if: always()
      shell: bash
      run: |
        rm -rf "$GITHUB_WORKSPACE/.git/pantheon-gate-action"
        # It is empty only where the workspace is no checkout, and staging made it.
        rmdir "$GITHUB_WORKSPACE/.git" 2>/dev/null || true
