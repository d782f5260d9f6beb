/** Remembers a function's result for as long as its argument lives. Sound because records are never mutated. */
export function memo<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const results = new WeakMap<Key, Value>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as Value;
    const value = compute(key);
    results.set(key, value);
    return value;
  };
}

/** Whether two lists or records hold the very same values under the same keys. */
export function isShallowEqual<T extends object>(one: T, other: T): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other)) {
    for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
    return one.length === other.length;
  }
  let count = 0;
  for (const key in one) {
    if (one[key] !== other[key]) return false;
    count++;
  }
  return count === Object.keys(other).length;
}
