import type { Hooks } from "../../engine/command.ts";
import { dropStrayPictures } from "./pictures.ts";

export const hooks: Hooks = { settle: dropStrayPictures };
