import { text } from "../../engine/told.ts";

export const kinds = { scenePutBack: { name: text } };
