import { namesOf, type ChangedFile } from '../../model/change.js';
import { textIn } from '../../model/tree.js';
import { code } from '../../model/words.js';
import { isSample } from '../../project/path-kinds.js';
import { launchOf, mayLaunch } from '../../project/scripts/launch.js';
import { settingsKind, settingsSections, settingsSwitch } from '../../project/settings.js';
import { isSettingOf, mayBeSettingOf } from '../../project/trials/inputs.js';
import { firstChangedLine, pathAtBase, type ChangeRule, type Examination } from './change-rule.js';
import { softens } from './softening.js';

export const settingsChanged: ChangeRule = {
  name: 'settings-changed',
  severity: 'MINOR',
  summary: 'An edit to how the project is checked is pointed out.',
  reason:
    'Turning off a lint rule is as good as mending the code, to a sensor. Most such edits are honest, so ' +
    'this is a remark for the reviewer: on workflows, CODEOWNERS, the settings of linters, compilers and ' +
    'test runners, and a script or Makefile that a sensor runs, with the settings that it reads. One that turns a rule off, lowers a floor or ' +
    'leaves something out needs review. List a file under `scope.protected` to make ' +
    'its edits block.',
  example: {
    language: 'diff',
    failing:
      '--- tsconfig.json\n-{ "compilerOptions": { "strict": true } }\n+{ "compilerOptions": { "strict": false } }',
    mended:
      '--- src/cart.ts\n-export const total = (net) => net * 1.2;\n+export const total = (net: number) => net * 1.2;',
  },
  check(change) {
    const sensorFiles = filesOfSensors(change);
    return change.files.flatMap((file) => {
      if (isSample(file.path)) return [];
      const kind =
        namesOf(file).map(settingsKind).find(Boolean) ?? sensorFiles.get(pathAtBase(file));
      const line = kind === undefined ? settingsLine(file, change) : firstChangedLine(file);
      if (line === undefined) return [];
      return {
        path: file.path,
        line,
        message: `The change edits ${kind ?? 'the settings of a check'}, in ${code(file.path)}.`,
        action: 'Check that no check has become weaker.',
        ...(mayWeaken(file) && softens(file) && { review: true }),
      };
    });
  },
};

/** A new workflow or package brings its settings along; a new `conftest.py` overrules others. */
function mayWeaken({ status, path }: ChangedFile): boolean {
  return status === 'modified' || (status === 'added' && /conftest\.py$|ignore$/.test(path));
}

function filesOfSensors({ config, base, files }: Examination): Map<string, string> {
  const paths = files.map(pathAtBase);
  const matters = (path: string): boolean => mayLaunch(path) || mayBeSettingOf(undefined, path);
  const sensors = paths.some(matters) ? config.sensors.filter(({ enabled }) => enabled) : [];
  return new Map(
    sensors.flatMap((sensor) => {
      const launch = launchOf(sensor, base);
      return paths.filter(matters).flatMap((path): [string, string][] => {
        if (launch.files.has(path)) return [[path, `what the sensor ${code(sensor.name)} runs`]];
        const isSetting = isSettingOf(sensor, launch, path, base);
        return isSetting ? [[path, `the settings of the sensor ${code(sensor.name)}`]] : [];
      });
    }),
  );
}

/** The first changed line that belongs to a check's settings. */
function settingsLine(file: ChangedFile, { base, head }: Examination): number | undefined {
  const pattern = settingsSwitch(file.path);
  const switched =
    pattern && file.hunks.flatMap(({ added }) => added).find(({ text }) => pattern.test(text));
  if (switched) return switched.line;
  const { opener, wanted } = settingsSections(file.path) ?? {};
  if (!opener || !wanted || file.status === 'added' || file.status === 'deleted') return undefined;
  const linesIn = (text = ''): boolean[] => {
    let isWanted = false;
    return text.split(/\r?\n/).map((line) => {
      const section = opener.exec(line)?.[1];
      if (section !== undefined) isWanted = wanted.test(section);
      return isWanted && /\w/.test(line);
    });
  };
  const [old, current] = [
    linesIn(textIn(base, pathAtBase(file))),
    linesIn(textIn(head, file.path)),
  ];
  return file.hunks.find(
    ({ removed, added }) =>
      removed.some(({ line }) => old[line - 1]) || added.some(({ line }) => current[line - 1]),
  )?.line;
}
