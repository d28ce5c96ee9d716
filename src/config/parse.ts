import {
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import type * as z from 'zod/mini';
import { InputError } from '../model/input-error.js';
import { lineFinder } from '../model/lines.js';
import type { TextFile } from '../model/project.js';
import { code, nearest } from '../model/words.js';
import { toConfig, type Config } from './config.js';
import { describeIssue, knownKeysAt, specificIssues } from './issues.js';
import { configSchema, type ConfigSchema } from './schema.js';
import { findSensorFault } from './sensors.js';

export interface ConfigWarning {
  line: number;
  message: string;
  action: string;
}

export interface ParsedConfig {
  config: Config;
  warnings: ConfigWarning[];
}

type KeyPath = readonly PropertyKey[];

/** Reads a config file whose paths start from `directory`. */
export function parseConfig(
  file: TextFile,
  directory: string,
  ruleNames: Iterable<string>,
): ParsedConfig {
  const schema = configSchema(ruleNames);
  const lineAt = lineFinder(file.text);
  const tree = parseJson(file, lineAt);
  const lineOfKey = (keys: KeyPath): number => lineAt(offsetOf(tree, keys));
  const json: unknown = getNodeValue(tree);

  // Unknown keys only warn, so that a config written for a later release still loads.
  const warnings = specificIssues(schema.safeParse(json).error?.issues ?? []).flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => {
          delete (valueAt(json, issue.path) as Record<string, unknown>)[key];
          return { line: lineOfKey([...issue.path, key]), ...unknownKey(issue.path, key, schema) };
        })
      : [],
  );

  const parsed = schema.safeParse(json);
  if (!parsed.success) {
    const [issue] = specificIssues(parsed.error.issues) as [z.core.$ZodIssue];
    const { message, fix } = describeIssue(issue, valueAt(json, issue.path));
    throw new InputError(message, { path: file.path, line: lineOfKey(issue.path), fix });
  }

  const config = toConfig(parsed.data, directory);
  const fault = findSensorFault(config.sensors);
  if (fault) {
    const line = lineOfKey(['sensors', fault.sensor, fault.key]);
    const hint = warnings.find(({ message }) => message.includes(`sensors.${fault.sensor}.`));
    throw new InputError([fault.message, hint?.message].filter(Boolean).join(' '), {
      path: file.path,
      line,
      fix: fault.fix,
    });
  }
  return { config, warnings };
}

/** Whether a root config.json is ours, even if it is malformed further down. */
export function declaresSensors(text: string): boolean {
  const tree = parseTree(text, [], { allowTrailingComma: true });
  return tree !== undefined && findNodeAtLocation(tree, ['sensors']) !== undefined;
}

function parseJson({ path, text }: TextFile, lineAt: (offset: number) => number): Node {
  const faultAt = (offset: number, message: string, fix: string): InputError =>
    new InputError(message, { path, line: lineAt(offset), fix });
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (!tree) {
    const fix = 'Start it with `{ "sensors": { "test": "npm test" } }`.';
    throw faultAt(0, 'The config holds no JSON object.', fix);
  }
  if (error) {
    const cause = printParseErrorCode(error.error).replace(/\B[A-Z]/g, ' $&');
    throw faultAt(
      error.offset,
      `The config is not valid JSON: ${cause.toLowerCase()}.`,
      'Mend the syntax there. Keys and text take straight double quotes; comments and trailing commas are fine.',
    );
  }
  const repeated = repeatedKey(tree);
  if (repeated) {
    const message = `The key ${code(String(repeated.value))} appears twice, so one would be lost.`;
    throw faultAt(repeated.offset, message, 'Merge the two, or rename one.');
  }
  return tree;
}

function repeatedKey(node: Node): Node | undefined {
  const seen = new Set<unknown>();
  for (const child of node.children ?? []) {
    const key = child.type === 'property' ? child.children?.[0] : undefined;
    if (key && seen.has(key.value) && key.value !== '//') return key;
    seen.add(key?.value);
    const nested = repeatedKey(child);
    if (nested) return nested;
  }
  return undefined;
}

function unknownKey(
  parent: KeyPath,
  key: string,
  schema: ConfigSchema,
): Omit<ConfigWarning, 'line'> {
  const known = nearest(key, knownKeysAt(parent, schema)) ?? '';
  return {
    message: `The config key ${code([...parent, key].join('.'))} is unknown, and is ignored.`,
    action: `Remove it, or correct it: the nearest known key is ${code(known)}.`,
  };
}

function valueAt(json: unknown, keys: KeyPath): unknown {
  return keys.reduce(
    (value, key) => (value as Record<PropertyKey, unknown> | undefined)?.[key],
    json,
  );
}

/** The offset of the key, or of the nearest thing around it that exists. */
function offsetOf(tree: Node, keys: KeyPath): number {
  const node = findNodeAtLocation(tree, keys as (string | number)[]);
  if (!node) return offsetOf(tree, keys.slice(0, -1));
  return node.parent?.type === 'property' ? node.parent.offset : node.offset;
}
