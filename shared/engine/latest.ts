import { isShallowEqual } from "./memo.ts";

/** Keeps the latest result for each owner while it lives, and works it out again when an input is another object. */
export function latest<Owner extends object, Inputs extends unknown[], Result>(
  compute: (owner: Owner, ...inputs: Inputs) => Result,
): (owner: Owner, ...inputs: Inputs) => Result {
  const results = new WeakMap<Owner, { inputs: Inputs; result: Result }>();
  return (owner, ...inputs) => {
    const last = results.get(owner);
    if (last && isShallowEqual(last.inputs, inputs)) return last.result;
    const result = compute(owner, ...inputs);
    results.set(owner, { inputs, result });
    return result;
  };
}
