import type { Plan } from '../../model/plan.js';
import type { Document } from '../markdown/document.js';

export interface Format {
  /** A quick look that spares other files the parser and its limits. */
  mayHold(path: string, text: string): boolean;
  /** Undefined when the document is no plan in this format. */
  read(document: Document): Plan | undefined;
}
