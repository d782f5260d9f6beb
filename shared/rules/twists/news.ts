import { text } from "../../engine/told.ts";
import { mood } from "./records.ts";

export const kinds = { twistTold: { mood, text } };
