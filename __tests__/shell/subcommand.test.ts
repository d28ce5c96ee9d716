import { invocation } from '../../src/shell/command.js';
import { scriptNameOf, verbOf } from '../../src/shell/subcommand.js';

test.each([
  ['npm t', 'test', 'test'],
  ['npm --prefix web run -s lint', 'lint', 'lint'],
  ['npm publish', 'publish', undefined],
  ['bun test', 'test', undefined],
  ['yarn workspace web run lint', 'lint', 'lint'],
  ['yarn workspaces foreach -A run lint', 'lint', 'lint'],
  ['git -C web submodule foreach status', 'submodule', undefined],
  ['deno task check', 'check', undefined],
])('`%s` has the verb %s, and names the script %s', (line, verb, script) => {
  const command = invocation(line.split(' '));
  expect([verbOf(command), scriptNameOf(command)]).toEqual([verb, script]);
});
