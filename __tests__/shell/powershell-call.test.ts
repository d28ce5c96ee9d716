import { forPwsh, powerShellCall } from '../../src/shell/powershell-call.js';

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
