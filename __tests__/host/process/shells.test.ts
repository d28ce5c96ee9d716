import { forPwsh, powerShellCall } from '../../../src/shell/powershell-call.js';
import { isInstalled, posixTest, run } from '../../support/sensors.js';

const pwshTest = isInstalled('pwsh', '-Version') ? test : test.skip;
const windowsTest = process.platform === 'win32' ? test : test.skip;

test.each([
  ['pwsh -c "$a; $(b) | c"', ['-c', '$a; $(b) | c'], ''],
  [
    String.raw`PowerShell.exe -Command "echo \"a\" 'b' c\d"`,
    ['-Command', String.raw`echo "a" 'b' c\d`],
    '',
  ],
  [`pwsh -c 'echo "a"'`, ['-c', 'echo "a"'], ''],
  ['pwsh -Command if ($a) { b; c | d }', ['-Command', 'if ($a) { b; c | d }'], ''],
  [String.raw`pwsh -File .\a.ps1 -Name "b c"`, ['-File', String.raw`.\a.ps1`, '-Name', 'b c'], ''],
  ['pwsh a.ps1 2>&1 && npm test', ['a.ps1'], ' 2>&1 && npm test'],
])('the words of %s', (command, args, rest) => {
  expect(powerShellCall(command)).toMatchObject({ args, rest });
});

test.each(['pwshell x', 'echo pwsh'])('`%s` is no call of PowerShell', (command) => {
  expect(powerShellCall(command)).toBeUndefined();
});

test.each([
  ['-ExecutionPolicy Bypass Get-Date', '-ExecutionPolicy Bypass -Command Get-Date'],
  ['-NoProfile -File a.ps1', '-NoProfile -File a.ps1'],
])('`powershell %s` becomes `pwsh %s`', (written, adapted) => {
  expect(forPwsh(written.split(' ')).join(' ')).toBe(adapted);
});

test('sh stops at the first failure', async () => {
  const { result } = await run({ a: { command: 'echo a; false; echo b', shell: 'sh' } });
  expect(result).toMatchObject({ exitCode: 1, stdout: ['a'] });
});

posixTest('a shell that is not installed breaks the sensor', async () => {
  const { result } = await run({ a: { command: 'dir', shell: 'cmd' } });
  expect(result).toMatchObject({
    status: 'SENS-FAIL',
    exitCode: -1,
    reason: 'the shell `cmd` was not found',
  });
});

windowsTest.each([
  ['echo "a b"', { status: 'PASS', stdout: ['"a b"'] }],
  ['echo a\nexit 3', { status: 'RESULT-FAIL', exitCode: 3 }],
  ['no-such-tool', { status: 'SENS-FAIL', exitCode: -1 }],
])('cmd runs %j', async (command, expected) => {
  expect((await run({ a: { command, shell: 'cmd' } })).result).toMatchObject(expected);
});

pwshTest.each([
  ['$n = 2; "n is $n"', { status: 'PASS', stdout: ['n is 2'] }],
  ['node -e "process.exit(3)"; "after"', { status: 'RESULT-FAIL', exitCode: 3, stdout: [] }],
  ['node -e "process.exit(3)"; if ($LASTEXITCODE -eq 3) { exit 0 }', { status: 'PASS' }],
  ['Get-Item absent; "after"', { status: 'RESULT-FAIL', exitCode: 1, stdout: [] }],
  ['no-such-tool', { status: 'SENS-FAIL', exitCode: -1, reason: '`no-such-tool` was not found' }],
])('pwsh runs `%s`', async (command, expected) => {
  expect((await run({ a: { command, shell: 'pwsh' } })).result).toMatchObject(expected);
});

pwshTest.each([
  ['powershell -Command "$n = 4; exit $n"', 4],
  [`powershell -Command "powershell -Command 'exit 5'; exit $LASTEXITCODE"`, 5],
  ['pwsh -c "$n = 0; exit $n" && powershell "$n = 6; exit $n"', 6],
])('bash leaves `%s` to PowerShell', async (command, exitCode) => {
  expect((await run({ a: command })).result).toMatchObject({ status: 'RESULT-FAIL', exitCode });
});
