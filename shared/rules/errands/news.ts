import * as z from "zod";
import { text } from "../../engine/told.ts";
import { account } from "./records.ts";

export const kinds = {
  errandSettled: { name: text, account },
  /** For the one whom it was aimed at. `by` is empty where they could not tell who it was. */
  plotNoticed: { name: text, by: text, plot: z.enum(["frame", "spy"]) },
};
