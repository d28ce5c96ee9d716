/** A value, with remarks for the report on how it came about. */
export interface Noted<T> {
  value: T;
  notes: string[];
}
