import type { Told } from "../../shared/rules/thresholds/news.ts";
import type { Wording } from "./line.ts";

export const wording: Wording<Told> = {};
