import { STINGS } from "../../../shared/rules/scenes/news.ts";
import { scenesInOrder } from "../../../shared/rules/scenes/scenes.ts";
import { isGm, lookingAt, scene, view } from "../../net/state.ts";
import { STING_NAMES } from "../../words/scenes.ts";
import type { Finding } from "../kit/slots.tsx";
import { openNewScene, typeHandout } from "./state.ts";

export function findScenes(): Finding[] {
  if (!isGm.value) return [];
  const live = view.value.spotlight.the.scene;
  const scenes = scenesInOrder(view.value).map(
    ({ id, name }): Finding => ({
      kind: "Scene",
      label: name,
      note: id === live ? "live" : "look at it alone",
      run() {
        lookingAt.value = id === live ? null : id;
      },
    }),
  );
  const here = scene.value;
  const stings = STINGS.flatMap((sting): Finding[] =>
    here
      ? [
          {
            kind: "Action",
            label: `Play a sound: ${STING_NAMES[sting]}`,
            note: "a sting",
            intent: { type: "playSting", scene: here, sting },
          },
        ]
      : [],
  );
  return [
    ...scenes,
    { kind: "Action", label: "New scene", run: openNewScene },
    { kind: "Action", label: "Type a handout", note: "a letter", run: () => typeHandout(null) },
    ...stings,
  ];
}
