/** "wellStruck" as "Well struck". */
export const inWords = (key: string): string =>
  key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/^./, (first) => first.toUpperCase());

/** The options of a `Choice` or a `Select` whose values are their own names. */
export const optionsOf = <T extends string>(values: readonly T[]): [T, string][] =>
  values.map((value) => [value, inWords(value)]);
