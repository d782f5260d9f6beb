import { refuse } from "./refusal.ts";

/** A file's text. Any encoding but UTF-8 is refused, since reading it would garble names without a word. */
export function textOf(bytes: Uint8Array, why = "That file is not in UTF-8. Save it again as UTF-8."): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return refuse(why);
  }
}
