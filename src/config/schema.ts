import * as z from 'zod/mini';
import { SEVERITIES } from '../model/finding.js';
import type { RuleSettings } from '../model/rule.js';
import { SENSOR_KINDS, SHELLS } from '../model/sensor.js';
import { PLAN_FORMATS } from '../plan/formats/index.js';

function setting<T extends z.ZodMiniType>(
  schema: T,
  fallback: z.util.NoUndefined<z.output<T>>,
  description: string,
): z.ZodMiniDefault<T> {
  return z._default(schema, fallback).check(z.describe(description));
}

function section<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
): z.ZodMiniPrefault<z.ZodMiniObject<Shape, z.core.$strict>> {
  const object = z.strictObject(shape);
  return z.prefault(object, {} as z.input<typeof object>);
}

const text = z.string().check(z.trim(), z.minLength(1));
const texts = z.array(text);
const integer = (least: number, most: number): z.ZodMiniInt =>
  z.int().check(z.gte(least), z.lte(most));

export const sensorSchema = z.strictObject({
  command: z.optional(z.nullable(z.string())).check(z.describe('The command line to run.')),
  enabled: setting(z.boolean(), true, 'A disabled sensor is listed as skipped.'),
  kind: z
    .optional(z.enum(SENSOR_KINDS))
    .check(z.describe('Decides the failure class. Guessed from the name.')),
  cwd: setting(text, '.', 'The folder to run in, from the working directory.'),
  env: setting(
    z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
    {},
    'Extra environment variables.',
  ),
  shell: setting(z.enum(SHELLS), 'bash', 'The shell that runs the command.'),
  timeoutSeconds: setting(
    z.number().check(z.gt(0), z.lte(604_800)),
    1800,
    'Ends the whole process tree after this long.',
  ),
  needs: setting(texts, [], 'Sensors that must pass first.'),
  paths: setting(texts, [], 'Skip the sensor when the change touches none of these.'),
  reports: setting(texts, [], 'JUnit XML or SARIF files that the command writes, from `cwd`.'),
  retries: setting(integer(0, 10), 0, 'Reruns after a failure. A late pass is reported as flaky.'),
  failOnWarnings: setting(z.boolean(), false, 'Warnings in the output block the merge.'),
  trials: setting(z.boolean(), true, 'Trials may rerun it in a scratch checkout.'),
});

const frameworkKey = z
  .optional(z.unknown())
  .check(z.describe('Written by the Pantheon framework; not used.'));

const settingsSchema = z.strictObject({
  $schema: z.optional(z.string()).check(z.describe('Points editors at the JSON Schema.')),
  project: frameworkKey,
  runtime: frameworkKey,
  commit_template: frameworkKey,
  sensors: setting(
    z.record(z.string(), z.union([text, sensorSchema])),
    {},
    'The checks to run, by name: a command, or an object.',
  ),
  concurrency: setting(integer(1, 64), 1, 'How many sensors run at once.'),
  plans: section({
    include: setting(texts, [], 'More places to look for plans.'),
    requiredFor: setting(texts, [], 'A change to these paths must come with a plan.'),
    exemptAuthors: setting(texts, [], 'Pull request authors who owe no plan.'),
    runVerification: setting(
      z.array(z.enum(PLAN_FORMATS)),
      ['pantheon'],
      'The plan formats whose verification commands are run.',
    ),
  }),
  audit: section({
    rulesFile: setting(text, 'GLOBAL_RULES.md', 'The rules file that a plan must refer to.'),
    allowedPackages: setting(texts, [], 'New packages that a plan or a change may add.'),
    fastTrack: setting(
      z.boolean(),
      false,
      'An AUTO-APPROVED plan of at most three tasks may omit fields.',
    ),
  }),
  scope: section({
    alwaysAllowed: setting(texts, [], 'Paths that any change may touch without planning them.'),
    protected: setting(texts, [], 'Paths that no change may touch without a waiver.'),
  }),
  trials: section({
    enabled: setting(z.boolean(), true, 'Rerun sensors on mixes of the base and the head.'),
    timeoutSeconds: z
      .optional(z.number().check(z.gt(0), z.lte(604_800)))
      .check(
        z.describe(
          "For all trials together. Unless set, three times the sensors' time, from 60 to 600.",
        ),
      ),
    inherited: setting(
      z.enum(['block', 'allow']),
      'block',
      'Whether a failure that the base has too blocks the merge.',
    ),
    proof: setting(
      z.boolean(),
      false,
      'Say which new tests and task checks pass without the change.',
    ),
  }),
  review: section({
    required: setting(
      z.boolean(),
      false,
      'A pass that needs review fails until a person approves it.',
    ),
  }),
  waivers: section({
    allowAuthor: setting(z.boolean(), false, "A pull request's author may waive its findings."),
  }),
  circuitBreaker: setting(
    integer(1, 20),
    3,
    'Commits in a row with the same failure before a person is asked for.',
  ),
  apollo: section({
    preflightQuestions: setting(
      integer(1, 20),
      7,
      'The most questions that an interview asks before its review.',
    ),
    builder: setting(
      z.nullable(text),
      null,
      "The command that builds from an interview's specification, given on stdin.",
    ),
  }),
});

export type Settings = z.output<typeof settingsSchema> & { rules: RuleSettings };
export type ConfigSchema = z.ZodMiniType<Settings> & Pick<z.ZodMiniObject, 'shape'>;
export type SensorSettings = z.output<typeof sensorSchema>;

/** The config of a gate that has these rules. */
export function configSchema(ruleNames: Iterable<string>): ConfigSchema {
  const severity = z.optional(z.enum(['off', ...SEVERITIES]));
  const rules = section(Object.fromEntries(Array.from(ruleNames, (name) => [name, severity])));
  return z.extend(settingsSchema, {
    rules: rules.check(z.describe('Per rule: `off`, or the severity of its findings.')),
  });
}

export function jsonSchema(ruleNames: Iterable<string>): object {
  return {
    title: 'Pantheon Gate configuration',
    allowComments: true,
    allowTrailingCommas: true,
    ...z.toJSONSchema(configSchema(ruleNames), { io: 'input', target: 'draft-7' }),
  };
}
