import { InputError, messageOf } from '../model/input-error.js';
import type { TextFile } from '../model/project.js';
import { RESULT_VERSION, resultSchema, type Result } from '../model/result.js';
import { code } from '../model/words.js';

/** A saved result may come from a fork's run, so every field is checked before any is shown. */
export function readResult({ path, text: json }: TextFile): Result {
  const fix = 'Publish the `result.json` that a run of this release wrote, whole and unedited.';
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    throw new InputError(`The result is not valid JSON: ${code(messageOf(error))}`, { path, fix });
  }
  const parsed = resultSchema.safeParse(value);
  if (parsed.success) return parsed.data;

  const field = parsed.error.issues[0]?.path.join('.') || 'top level';
  const problem =
    field === 'version'
      ? `is not of version ${RESULT_VERSION}, which this release reads`
      : `has a missing or wrong ${code(field)}`;
  throw new InputError(`The result ${problem}.`, { path, fix });
}
