export const HELP = `Pantheon Gate: is the plan sound, did the change keep to it, and do the checks pass?

Usage: pantheon-gate [COMMAND] [OPTIONS]

Commands
  gate [PLAN...]      Audit the change's plans, check the change, run the sensors (default)
  inspect [PLAN...]   Audit the plans and check the change; needs no config, and runs no code
  audit [PLAN...]     Hold plans to the eleven conditions; writes AUDIT.md
  verify [PLAN...]    Run the sensors and the due tasks' commands; writes VERIFY-REPORT.md
  judge REPORT        Judge the sensor section of a VERIFY-REPORT.md
  publish RESULT...   Merge saved results into one verdict; in a workflow, post it
  replay              Show what the rules would have said about the last merged changes
  hook NAME           Judge for claude, codex or cursor before it stops, or as git's pre-push
  init                Add the gate to the CI that is there, else write a config and a workflow
  interview [IDEA]    Apollo Mode: answer a few questions, then build the gate or the IDEA
  explain [RULE]      Say why a rule exists, with a failing and a mended example

Options
  -C DIR                   Work in DIR (default: the nearest folder with a config)
  --base REF               Compare with REF (default: the remote's default branch)
  --config FILE            Use FILE (default: .pantheon/config.json)
  --config-from base|head  Read the config at the base (default) or in the working tree
  --sensor NAME            Run only this sensor; may be repeated
  --no-trials              gate: do not rerun sensors on mixes of the base and the head
  --reaudit                Audit a plan that says it is approved or finished
  --format FORMAT          text (default), json, markdown or sarif
  --out DIR                Write reports and logs to DIR (default: .pantheon/reports)
  --expected-results N     publish: fail with fewer than N results
  --last N                 replay: how many changes (default: 50)
  --name NAME              publish: keep this gate's comment apart from others
  --action REF             init, interview: what the workflow names in \`uses\`
  --team KIND              init: with-person or no-person, which sets \`review.required\`
  --workflow KIND          init: last-job in the CI that is there (default), or separate
  --hooks LIST             init: install these of claude, codex, cursor and pre-push
  -h, --help               Show this help
  -v, --version            Show the version

Exit codes: 0 PASS or APPROVED, 1 FAIL or REJECTED, 2 blocked or unusable input.
`;
