import { rollFree } from "./roll.ts";
import { say } from "./say.ts";

export { kinds } from "./news.ts";

export const commands = { rollFree, say };
