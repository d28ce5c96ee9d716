/** Does the work when it is first asked for, and remembers the answer. */
export function once<Args extends unknown[], T>(work: (...args: Args) => T): (...args: Args) => T {
  let done: { answer: T } | undefined;
  return (...args) => (done ??= { answer: work(...args) }).answer;
}

/** Computes a value once for each object. Further arguments must follow from that object. */
export function oncePer<Key extends object, Rest extends unknown[], Value>(
  compute: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const known = new WeakMap<Key, Value>();
  return (key, ...rest) => {
    if (!known.has(key)) known.set(key, compute(key, ...rest));
    return known.get(key) as Value;
  };
}
