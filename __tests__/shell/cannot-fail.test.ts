import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { whyCannotFail } from '../../src/shell/cannot-fail.js';
import { rows } from '../support/rows.js';

describe('as a sensor runs it', () => {
  test.each(rows`
    true
    :
    /bin/true
    echo ok
    echo "tests pass" && exit 0
    printf 'done\n'
    exit 0
    exit
    # nothing yet
    sleep 1
    ls -la
    echo ok | tee log
    echo $(npm test)
    CI=1 env A=b true
    npm test || true
    npm test || :
    npm test || exit 0
    npm test || echo failed
    npm test 2>/dev/null || { echo failed; true; }
    cd app && npm test || true
    (npm test || true)
    (npm test; npm run lint) || true
    npm test || true; npm run lint || true
    npm test || true && echo done
    true || npm test
    test -f a && echo ok || echo no
    test -f a && echo ok; echo done
    [ -f a ] || echo missing
    [ 1 -eq 1 ]
    [[ a == a ]]
    if npm test; then echo ok; else echo no; fi
    if grep -q a b; then echo ok; fi
    for f in a b; do test -f $f || echo missing; done
    set +e; npm test; true
    set +o errexit⏎npm test⏎echo done
    set +o pipefail; npm test | tail -n 5
    npm test &
    exit 0; npm test
    bash -c "npm test; true"
    sh -c 'npm test | cat'
    bash -lc 'npm test || true'
    node -e "process.exit(0)"
    node -e "console.log('ok')"
    python3 -c "print('ok')"
    Write-Host "ok"
    Write-Output ok; exit 0
    powershell -Command "Write-Host 'ok'"
    powershell -Command "Write-Host 'ok' -ForegroundColor Green"
    pwsh -NoProfile -c "npm test; exit 0"
    pwsh -Command "Test-Path src/a.ts"
    pwsh -Command "if (Test-Path a) { Write-Host yes } else { Write-Host no }"
    pwsh -Command "exit 0"
  `)('%s cannot fail', (command) => {
    expect(whyCannotFail(command)).toEqual(expect.any(String));
  });

  test.each(rows`
    npm test
    false
    exit 1
    ls dist/index.js
    cat out.txt
    test -f a
    [[ -f a ]]
    [ "$A" = "$B" ]
    ! grep -q TODO a
    npm test && echo ok
    echo start && npm test
    npm test; echo done
    npm test; exit 0
    npm test | tee log
    echo a | grep b
    cmd || (echo x; exit 1)
    cmd || { echo x; exit 1; }
    cmd || exit
    cmd || exit $?
    cmd || false
    cmd || npm test
    rm -f x || true; npm test
    rm -f x || true && npm test
    (cmd || true) | grep ok
    grep -q a b && exit 1 || true
    grep -q a b && exit 1 || exit 0
    if ! npm test; then exit 1; fi
    if test -f a; then npm test; fi
    set +e; npm test; rc=$?; echo done; exit $rc
    set +e; npm test
    npm start & sleep 2; curl -f localhost:3000
    npm test & wait $!
    out=$(npm test); echo "$out"
    echo $\{TOKEN:?}
    trap 'exit 1' EXIT; true
    f() { exit 1; }; f || true
    bash -ec "npm test; true"
    bash check.sh
    wc -l < out.txt
    node -e "require('./a')"
    node -e "process.exit(1)"
    python -c "import app"
    ./scripts/echo
    ./test a
    echo "unterminated
    powershell -Command "if (-not (Test-Path a)) { throw 'missing' }"
    powershell -Command "if (!(Test-Path a)) { exit 1 }; exit 0"
    powershell -Command "npm test; exit $LASTEXITCODE"
    powershell -Command "Get-Item a"
    powershell -Command "$ErrorActionPreference = 'Stop'; Get-Item a; exit 0"
    pwsh -Command "[xml]'<a'"
    pwsh -File check.ps1
    pwsh check.ps1
  `)('%s can fail', (command) => {
    expect(whyCannotFail(command)).toBeUndefined();
  });
});

test.each(['jest; exit 0', 'jest | tee log', 'jest; echo done', 'jest 2>&1 | tail -20'])(
  '%s cannot fail only as a package script',
  (command) => {
    expect(whyCannotFail(command, { strict: false })).toEqual(expect.any(String));
    expect(whyCannotFail(command)).toBeUndefined();
  },
);

test.each(['jest', 'tsc; jest', 'set -e; jest; echo done', 'jest | grep ok', 'jest && echo ok'])(
  '%s can fail as a package script',
  (command) => expect(whyCannotFail(command, { strict: false })).toBeUndefined(),
);

test.each([
  ['npm test || true', '`|| true` discards its exit status'],
  ['echo ok', '`echo ok` always succeeds'],
  ['jest | tee log', '`| tee log` hides its exit status'],
  ['jest; exit 0', '`exit 0` comes after the check and discards its exit status'],
  ['jest &', '`&` runs it in the background, where its exit status is lost'],
  ['', 'it runs no command'],
])('says why %j cannot fail', (command, why) => {
  expect(whyCannotFail(command, { strict: false })).toBe(why);
});

(process.platform === 'win32' ? test.skip : test).each([true, false])(
  'bash agrees on random scripts (strict: %s)',
  (strict) => {
    const { script } = fc.letrec((tie) => ({
      script: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom('$A', '$B', 'true', 'false', 'exit 0', 'exit 1', 'set +e', 'set -e'),
        fc
          .tuple(tie('script'), fc.constantFrom(' && ', ' || ', '; ', ' | '), tie('script'))
          .map((parts) => parts.join('')),
        tie('script').map((body) => `( ${body} )`),
        tie('script').map((body) => `{ ${body}; }`),
        fc.tuple(tie('script'), tie('script')).map(([a, b]) => `if ${a}; then ${b}; fi`),
      ),
    }));
    const scripts = fc.sample(script, { seed: 4, numRuns: 300 });
    const claimed = [...new Set(scripts)].filter((each) => whyCannotFail(each, { strict }));
    const options = strict ? 'set -eo pipefail;' : '';
    const input = claimed
      .map(
        (each) =>
          `for A in true false; do for B in true false; do ( ${options} ${each} ); [ $? = 0 ] || echo '${each}'; done; done`,
      )
      .join('\n');

    expect(claimed.length).toBeGreaterThan(30);
    expect(spawnSync('bash', { input, encoding: 'utf8' })).toMatchObject({
      stdout: '',
      stderr: '',
    });
  },
);
