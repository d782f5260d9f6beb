/** The oldest browsers that the page is built for, by MDN's names. `tests/check-browsers.ts` holds the code to them. */
export const BROWSERS = { chrome: "111", firefox: "126", safari: "16.4" } as const;
