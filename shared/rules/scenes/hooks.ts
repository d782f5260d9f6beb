import type { Hooks } from "../../engine/subject.ts";
import { dropStrayPictures } from "./pictures.ts";

export const hooks: Hooks = {
  phase: "sight",
  settle: dropStrayPictures,
};
