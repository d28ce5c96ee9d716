import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const { INPUT_NAME: name, INPUT_PATTERN, INPUT_PATH: path, STAND_IN_ARTIFACTS } = process.env;
const pattern = new RegExp(
  `^${(INPUT_PATTERN || '*').replaceAll('.', '\\.').replaceAll('*', '.*')}$`,
);
const names = name ? [name] : readdirSync(STAND_IN_ARTIFACTS).filter((one) => pattern.test(one));

// Only several artifacts get a folder each.
for (const one of names) {
  const target = names.length > 1 ? join(path, one) : path;
  cpSync(join(STAND_IN_ARTIFACTS, one), target, { recursive: true });
}
