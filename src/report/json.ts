import type { Result } from '../model/result.js';

export function resultJson(result: Result): string {
  return `${JSON.stringify(result, null, 2)}\n`;
}
