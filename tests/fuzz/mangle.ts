import type { Monkey } from "../support/monkey.ts";

const ODD = [
  null,
  true,
  0,
  -1,
  0.5,
  255,
  1e9,
  -1e308,
  2 ** 53,
  "",
  " ",
  "__proto__",
  "constructor",
  "c_nobody",
  "<b>x</b>",
  "\u0000\ud83d",
  "x".repeat(70_000),
  [],
  {},
  [[]],
  Array(3000).fill(0),
  { id: "__proto__" },
  JSON.parse('{"__proto__":{"polluted":true}}'),
];

/** A copy of some JSON with one part of it replaced, dropped, repeated or renamed. */
export function mangled(value: unknown, monkey: Monkey): unknown {
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  if (typeof value === "number" && monkey.random() < 0.5)
    return monkey.pick([value + 1, value - 1, -value, value * 40]);
  if (keys.length === 0 || monkey.random() < 0.05) return monkey.pick(ODD);
  const key = monkey.pick(keys);
  const change = monkey.random();
  const entries = Object.entries(value as object).flatMap(([name, child]): [string, unknown][] => {
    if (name !== key) return [[name, child]];
    if (change < 0.06) return [];
    if (change < 0.1)
      return [
        [name, child],
        [monkey.pick(["extra", "__proto__"]), child],
      ];
    return [[name, mangled(child, monkey)]];
  });
  return Array.isArray(value) ? entries.map(([, child]) => child) : Object.fromEntries(entries);
}

/** A copy of a file that is cut short, or has a few bytes changed. */
export function scratched(file: Uint8Array, monkey: Monkey) {
  const anywhere = () => Math.floor(monkey.random() * file.length);
  if (monkey.random() < 0.3) return Buffer.from(file.subarray(0, anywhere()));
  const copy = Buffer.from(file);
  for (let count = 0; count < 3; count++) copy[anywhere()] = Math.floor(monkey.random() * 256);
  return copy;
}
