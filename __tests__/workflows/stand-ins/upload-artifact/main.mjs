import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const { INPUT_NAME: name, INPUT_PATH: path, INPUT_OVERWRITE, STAND_IN_ARTIFACTS } = process.env;
const artifact = join(STAND_IN_ARTIFACTS, name);

if (!name || /["\\/:<>|*?\r\n]/.test(name)) throw new Error(`Not an artifact's name: ${name}`);
if (existsSync(artifact) && INPUT_OVERWRITE !== 'true') throw new Error(`${name} exists already`);
rmSync(artifact, { recursive: true, force: true });
cpSync(path, artifact, { recursive: true });
