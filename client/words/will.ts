import type { Told } from "../../shared/rules/will/news.ts";
import type { Wording } from "./line.ts";

export const wording: Wording<Told> = {};
