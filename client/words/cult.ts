import type { Told } from "../../shared/rules/cult/news.ts";
import type { Wording } from "./line.ts";

export const wording: Wording<Told> = {};
