import * as z from "zod";

export const house = z.object({});
