import { invocation } from '../../src/shell/command.js';
import { launched } from '../../src/shell/launchers.js';

const wordsLaunchedBy = (line) => {
  const { name, args } = launched(invocation(line.split(' ')));
  return [name, ...args].join(' ');
};

test.each([
  'npx -y',
  'npx -p package',
  'npx --registry https://registry.example',
  'npx shx',
  'pipx run --spec package',
  'uv tool run',
  'bun x',
  'npm exec --',
  'npm -w web exec',
  'pnpm -w exec',
  'pnpm --filter web exec',
  'yarn dlx',
  'bundle exec',
  'uvx --from package',
  'uv run --with package python3.12 -W error -m',
])('`%s` starts what follows', (launcher) => {
  expect(wordsLaunchedBy(`${launcher} tool -m a`)).toBe('tool -m a');
});

test.each(['npx --version', 'npm run exec', 'uv add tool', 'python a.py -m tool', 'python -m'])(
  '`%s` launches nothing',
  (line) => expect(wordsLaunchedBy(line)).toBe(line),
);
