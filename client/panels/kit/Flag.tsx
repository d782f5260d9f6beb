import { useLayoutEffect } from "preact/hooks";

const raised = new Map<string, number>();

function count(name: string, by: number): void {
  const total = (raised.get(name) ?? 0) + by;
  raised.set(name, total);
  document.documentElement.classList.toggle(`with-${name}`, total > 0);
}

/**
 * While it is drawn, the page has the class `with-<name>`, for styles of other parts that make way for this one.
 * A `:has()` on the page's frame would do the same, and restyle hundreds of elements at every click.
 */
export function Flag({ name }: { name: string }): null {
  useLayoutEffect(() => {
    count(name, 1);
    return () => count(name, -1);
  }, [name]);
  return null;
}
