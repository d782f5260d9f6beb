import { scenesInOrder } from "../../../shared/rules/scenes/scenes.ts";
import { isGm, lookingAt, view } from "../../net/state.ts";
import type { Finding } from "../kit/slots.tsx";
import { openNewScene } from "./NewScene.tsx";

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
  return [...scenes, { kind: "Action", label: "New scene", run: openNewScene }];
}
