import type { Config } from '../../config/config.js';
import { configDifferences } from '../../config/differences.js';
import type { FindingDraft } from '../../model/finding.js';
import type { Rule } from '../../model/rule.js';
import { CONFIG_KEY, type Waiver } from '../../model/waiver.js';
import { listOf } from '../../model/words.js';

export const HOW_TO_ADOPT = `To use the new config in this pull request, a maintainer reviews it with \`pantheon: waive ${CONFIG_KEY} REASON\`; to try it locally, pass \`--config-from head\`.`;

export const configChange: Rule = {
  name: 'config-change',
  severity: 'MINOR',
  summary: 'An edit to the config takes effect once it is merged.',
  reason: `The config is read from the base commit, so that a pull request cannot switch off the check that it fails. The finding lists what would change, and the new file is validated. The pull request that first adds a config uses its own. ${HOW_TO_ADOPT}`,
  example: {
    language: 'diff',
    failing:
      '--- .pantheon/config.json\n-{ "sensors": { "test": "node --test" } }\n+{ "sensors": { "test": "true" } }',
    mended:
      '--- .pantheon/config.json\n+// The unit tests gate every merge.\n { "sensors": { "test": "node --test" } }',
  },
};

interface ConfigFile {
  path: string;
  config: Config;
}

/** Says what the change would do to the config in force; `proposed` is absent when it deletes it. */
export function pendingConfig(
  current: ConfigFile,
  proposed: ConfigFile | undefined,
): FindingDraft[] {
  const differences = proposed
    ? configDifferences(current.config, proposed.config)
    : ['the config is deleted'];
  if (differences.length === 0) return [];
  return [
    {
      rule: configChange.name,
      severity: configChange.severity,
      path: proposed?.path ?? current.path,
      line: 1,
      message: `This run used the base's config. Once the change is merged, ${listOf(differences, 10)}.`,
      action: HOW_TO_ADOPT,
      review: true,
    },
  ];
}

export function adoptedConfig(path: string, { by, reason }: Waiver): FindingDraft {
  return {
    rule: configChange.name,
    severity: 'INFO',
    path,
    line: 1,
    message: "This run used the pull request's own config, as it was reviewed.",
    action: 'Nothing, unless the config is edited again: that needs a new review.',
    waiver: { by, reason },
  };
}
