export interface Judgment {
  verdict: 'measurable' | 'doubtful' | 'subjective';
  /** The words that the verdict rests on, as written. */
  words: string[];
}

const OPINION = /\b(?:looks?|feels?|seems?) (?:clean|good|nice|right|natural|elegant|polished)\b/gi;

export function judgeCriterion(text: string): Judgment {
  const words = text.replace(/`[^`]*`|"[^"]*"/g, ' ').match(OPINION) ?? [];
  return { verdict: words.length > 0 ? 'subjective' : 'measurable', words };
}
