import type { Hooks } from "../../engine/subject.ts";
import { dropStrayPictures } from "./pictures.ts";
import { dropStrayViewpoints } from "./viewpoint.ts";

export const hooks: Hooks = {
  phase: "sight",
  settle(play, before) {
    dropStrayPictures(play, before);
    dropStrayViewpoints(play, before);
  },
};
