name: Pantheon Gate
description: Audits a pull request's plan, holds the change to it, runs the checks, and gives one verdict.
branding:
  icon: shield
  color: yellow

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

outputs:
  verdict:
    description: '`PASS` or `FAIL`. It is `FAIL` until the run has earned `PASS`.'
  audit-verdict:
    description: '`APPROVED`, `REJECTED`, `BLOCKED` or `SKIPPED`.'
  verify-verdict:
    description: '`PASS`, `FAIL` or `SKIPPED`.'
  blockers:
    description: The number of BLOCKER findings.
  majors:
    description: The number of MAJOR findings.
  needs-review:
    description: '`true` when nothing is known to be wrong, but a person should look, else `false`.'
  escalated:
    description: '`true` when the same failure has tripped the circuit breaker, else `false`.'
  report-dir:
    description: The folder that holds `result.json`, the reports and the raw logs.

runs:
  using: node24
  main: dist/action.js
