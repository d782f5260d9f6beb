import * as z from "zod";
import { command } from "../../engine/command.ts";
import { refuse } from "../../engine/refusal.ts";
import { sceneId } from "../../engine/values.ts";
import { MEGABYTE } from "../../map/uvtt/limits.ts";
import { loop } from "./records.ts";
import { findScene } from "./scenes.ts";

export const MAX_LOOP_BYTES = 10 * MEGABYTE;

/** The first bytes of an MP3 with a tag and of one without, then of Ogg, WAV, FLAC and M4A, whose brand each encoder picks. */
const SOUND =
  /^(ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]|OggS|RIFF.{4}WAVE|fLaC|.{4}ftyp(M4[ABP] |mp4[12]|iso[m2-9]|dash|MSNV|3gp|f4a |F4A ))/s;

export function checkSound(bytes: Uint8Array): void {
  if (SOUND.test(String.fromCharCode(...bytes.subarray(0, 12)))) return;
  refuse("The sound is not an MP3, Ogg, WAV, FLAC or M4A file.");
}

export const placeLoop = command({
  shape: z.object({ scene: sceneId, loop }),
  by: "server",
  plan: (view, args) => ({ ...args, scene: findScene(view, args.scene) }),
  apply: (play, args) => void play.patch("scenes", args.scene.id, { loop: args.loop }),
  label: ({ scene }) => `the sound of ${scene.name}`,
});

export const removeLoop = command({
  shape: z.object({ scene: sceneId }),
  by: "gm",
  plan(view, args) {
    const scene = findScene(view, args.scene);
    return scene.loop ? scene : refuse("That scene has no sound loop.");
  },
  apply: (play, { id }) => void play.patch("scenes", id, { loop: null }),
  label: ({ name }) => `removing the sound of ${name}`,
});
