import { target } from "../../engine/told.ts";

export const kinds = { ambushed: { target } };
