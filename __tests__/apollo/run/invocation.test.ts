import { isInstalled, posixTest, run } from '../../support/sensors.js';

const pwshTest = isInstalled('pwsh', '-Version') ? test : test.skip;
const windowsTest = process.platform === 'win32' ? test : test.skip;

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
