import fc from 'fast-check';
import { whyCannotFail } from '../../src/shell/cannot-fail.js';
import { isProse } from '../../src/shell/prose.js';
import { readScript } from '../../src/shell/read-script.js';

const wordsOf = (text) =>
  readScript(text).commands.map(({ name, args }) => [name, ...args].join(' '));

test.each([
  ['a 1 && b "2 3" | c; d', ['a 1', 'b 2 3', 'c', 'd']],
  ['if a; then b; else { c; }; fi', ['a', 'b', 'c']],
  ['a "$(b 1)" <(c)', ['b 1', 'c', 'a $(b 1) <(c)']],
  ['sudo -u x env A=1 timeout 5 /usr/bin/Git.exe status', ['git status']],
  ['command -v git', ['command -v git']],
  [`bash -euo pipefail -c 'a && sh -c "b 1"'`, ['a', 'b 1']],
  ['bash <<EOF\na 1\nEOF', ['a 1']],
  ['a \\\r\n  1\r\nb', ['a 1', 'b']],
  ['rm src/{a,b}.ts', ['rm src/a.ts src/b.ts']],
  ['D=src; rm "$D/a" ${D}/b $E', ['rm src/a src/b $E']],
  ['for f in a b; do rm "$f"; done', ['rm a b']],
  ['(cd a && b); c', ['pushd .', 'cd a', 'b', 'popd', 'c']],
  ['git checkout -- src\\a.ts', ['git checkout -- src\\a.ts']],
  ['Remove-Item -Force a, "b c",.\\d; git status', ['remove-item -Force a b c .\\d', 'git status']],
  ['Remove-Item @("a", "b")', ['remove-item a b']],
  ["$f = 'a', 'b'; Remove-Item $f", ['remove-item a b']],
  [
    `powershell -NoProfile -ExecutionPolicy Bypass -Command "if (Test-Path a) { ri 'a' }"`,
    ['test-path a', 'ri a'],
  ],
  ['pwsh -c "$n = (gci a).Count; if ($n -ne 2) { throw \\"bad\\" }"', ['gci a', 'throw bad']],
  ['pwsh -c "a" && pwsh -c "b"', ['a', 'b']],
  ['pwsh -OutputFormat Text -c "a ""b c"""', ['a b c']],
  ['pwsh -File "undo.ps1"', ['pwsh -File undo.ps1']],
  ['cmd /c "del /q a\\b.txt"', ['del /q a\\b.txt']],
])('reads %j', (text, commands) => {
  expect(wordsOf(text)).toEqual(commands);
  expect(readScript(text).errors).toEqual([]);
});

test('links a command to its pipe, redirection and input', () => {
  const [find, rm] = readScript('find . <<< text | xargs -n 1 rm > log').commands;
  expect(find.input).toBe('text');
  expect(rm).toMatchObject({ name: 'rm', pipedFrom: find, takesPipedArgs: true, writes: ['log'] });
});

test.each([
  'a &&',
  'a "b',
  'a $(b',
  'bash -c "a |"',
  'Remove-Item (a',
  'Remove-Item "a',
  'Remove-Item a }',
  'Remove-Item a |',
  'a '.repeat(20_000),
  `${'$('.repeat(30)}a${')'.repeat(30)}`,
])('reports broken syntax in case %#', (text) => expect(readScript(text).errors).not.toEqual([]));

test('no text crashes a reader', () => {
  const piece = fc.constantFrom(
    ...'(){}[]<>|&;$`"\'\\#\n=, '.split(''),
    'a',
    '$(',
    'bash -c ',
    'pwsh -c ',
    'Get-Item ',
    'if ',
    'eval ',
    'xargs ',
  );
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 40, size: 'max' }), (text) => {
      expect(readScript(text).commands).toBeInstanceOf(Array);
      expect(whyCannotFail(text)).not.toBe('');
      expect(typeof isProse(text)).toBe('boolean');
    }),
    { seed: 9, numRuns: 1500 },
  );
});

test.each([
  ['A=a.txt run < b.txt # c.txt', ['a.txt', 'run', 'b.txt']],
  ["Get-Item 'a b.txt' # c.txt", ['Get-Item', 'a b.txt']],
])('lists the words of %j', (text, words) => expect(readScript(text).words).toEqual(words));
