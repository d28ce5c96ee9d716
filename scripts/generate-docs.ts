// Writes what derives from the code: the JSON Schema, the rules page and the reference's tables.
// With --check it only names the files that are out of date.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { parse } from 'yaml';
import { CONFIGURABLE_RULES, isOnTheDiff, RULES } from '../src/athena/rules.js';
import { HELP } from '../src/cli/help.js';
import { jsonSchema } from '../src/config/schema.js';
import { fence, table } from '../src/report/markdown.js';

const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '');
const code = (value) => (value === undefined ? '' : `\`${value}\``);
const action = parse(read('action.yml'));
const schema = jsonSchema(CONFIGURABLE_RULES.keys());

function settingRows(properties, prefix = '') {
  return Object.entries(properties).flatMap(([key, setting]) => {
    if (!setting.description) return settingRows(setting.properties, `${key}.`);
    const choices = (setting.enum ?? setting.items?.enum)?.map(code).join(', ');
    return [
      [
        code(prefix + key),
        code(JSON.stringify(setting.default)),
        `${setting.description}${choices ? ` From ${choices}.` : ''}`,
      ],
    ];
  });
}

function ruleSection({ name, number, severity, summary, reason }) {
  const condition = number ? `, condition ${number}` : '';
  return `### ${name}\n\n${severity}${condition}. **${summary}** ${reason}`;
}

const sensorSchema = schema.properties.sensors.additionalProperties.anyOf.find(
  ({ properties }) => properties,
);
const SECTIONS = {
  inputs: table(
    ['Input', 'Default', 'Meaning'],
    Object.entries(action.inputs).map(([name, input]) => [
      code(name),
      code(input.default),
      input.description,
    ]),
  ),
  outputs: table(
    ['Output', 'Meaning'],
    Object.entries(action.outputs).map(([name, { description }]) => [code(name), description]),
  ),
  help: fence([HELP.slice(HELP.indexOf('Usage')).trimEnd()]),
  settings: table(['Key', 'Default', 'Meaning'], settingRows(schema.properties)),
  sensor: table(['Key', 'Default', 'Meaning'], settingRows(sensorSchema.properties)),
  rules: Object.entries({
    'On a plan': RULES.filter(({ number }) => number),
    'On the change': RULES.filter(({ name }) => isOnTheDiff(name)),
    'On the run': RULES.filter(({ name }) => !CONFIGURABLE_RULES.has(name)),
  })
    .flatMap(([title, rules]) => [`## ${title}`, ...rules.map(ruleSection)])
    .join('\n\n'),
};

async function withSections(path) {
  const filled = read(path).replace(
    /(<!-- generated: ([\w-]+) -->)[\s\S]*?(<!-- end -->)/g,
    (_, start, name, end) => `${start}\n\n${SECTIONS[name]}\n\n${end}`,
  );
  return format(filled, { ...(await resolveConfig(path)), filepath: path });
}

const files = { 'schema/config.schema.json': `${JSON.stringify(schema, null, 2)}\n` };
for (const path of ['docs/reference.md', 'docs/configuration.md', 'docs/rules.md']) {
  files[path] = await withSections(path);
}

for (const [path, text] of Object.entries(files)) {
  if (read(path) === text) continue;
  if (process.argv.includes('--check')) {
    console.log(`${path} is out of date; run \`npm run docs\`.`);
    process.exitCode = 1;
  } else {
    writeFileSync(path, text);
  }
}
