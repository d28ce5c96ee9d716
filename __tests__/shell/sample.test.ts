import { commandLinesOf } from '../../src/shell/sample.js';

const indexesIn = (...lines) => commandLinesOf(lines.join('\n')).map(({ index }) => index);

test.each([
  ["cat > <file> <<'END1'", 'END1'],
  ['cat <<-eof > a', '\teof'],
  ["git commit -m \"$(cat <<'EOF'", 'EOF'],
])('the here-document of `%s` is left out', (opening, closing) => {
  expect(indexesIn(opening, 'npm i a', closing, 'npm i b')).toEqual([0, 3]);
});

test.each(['echo "use <<EOF"', '# cat <<EOF', 'cout << total'])('`%s` opens none', (line) => {
  expect(indexesIn(line, 'npm i a', 'EOF')).toEqual([0, 1, 2]);
});

test('a continued line is one line', () => {
  expect(commandLinesOf('a\nnpm i\\\nb')).toEqual([
    { text: 'a', index: 0 },
    { text: 'npm i b', index: 1 },
  ]);
});
