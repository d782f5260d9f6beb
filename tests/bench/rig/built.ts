/** A module of the build. What is timed runs the same JavaScript as the server, so that none pays for a loader's helpers. */
export const built = (path: string) => import(new URL(`../../../dist/${path}.js`, import.meta.url).href);
