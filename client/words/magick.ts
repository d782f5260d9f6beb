import type { Told } from "../../shared/rules/magick/news.ts";
import type { Wording } from "./line.ts";

export const wording: Wording<Told> = {};
