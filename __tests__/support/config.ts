import { readConfig } from '../../src/facts/config-file.js';

/** The config of a file that holds these settings. */
export function configOf(settings = {}) {
  return readConfig({ path: 'config.json', text: JSON.stringify(settings) }, '.').config;
}
