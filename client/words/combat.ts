import type { Told } from "../../shared/rules/combat/news.ts";
import type { Wording } from "./line.ts";

export const wording: Wording<Told> = { walked: () => null };
