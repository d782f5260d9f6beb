import { rollFree, say } from "./say.ts";

export { kinds } from "./news.ts";

export const commands = { rollFree, say };
