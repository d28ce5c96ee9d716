import { defaultConfig } from '../../src/config/config.js';
import { readConfig } from '../../src/facts/config-file.js';
import { filesWorthReading } from '../../src/interview/survey.js';

/** The survey of a repository that holds `files`: texts, or objects as JSON. */
export function surveyOf(files, { directory = '.', action } = {}) {
  const all = new Map(
    Object.entries(files).map(([path, content]) => [
      path,
      typeof content === 'string' ? content : JSON.stringify(content, null, 2),
    ]),
  );
  const configPath = `${directory === '.' ? '' : `${directory}/`}.pantheon/config.json`;
  const read = new Set([...filesWorthReading([...all.keys()]), configPath]);
  const text = all.get(configPath);
  return {
    directory,
    action,
    configPath,
    files: [...all.keys()].sort(),
    texts: new Map([...all].filter(([path]) => read.has(path))),
    config: text ? readConfig({ path: configPath, text }, directory).config : defaultConfig(),
    isTaken: (path) => [...all.keys()].some((file) => file === path || file.startsWith(`${path}/`)),
  };
}
