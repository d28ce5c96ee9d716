import type { Format, Tool } from './format.js';
import { gsd } from './gsd.js';
import { kiro } from './kiro.js';
import { openspec } from './openspec.js';
import { pantheon } from './pantheon.js';
import { speckit } from './speckit.js';
import { superpowers } from './superpowers.js';

/** Of two that show an equally strong sign, the earlier wins. */
export const FORMATS: Format[] = [gsd, superpowers, speckit, kiro, openspec];
export const TOOLS: Tool[] = [pantheon, ...FORMATS];
export const PLAN_FORMATS = TOOLS.map(({ name }) => name);
