import { isGm, view } from "../../net/state.ts";
import { firstWords } from "../../words/pages.ts";
import type { Finding } from "../kit/slots.tsx";
import { openPage } from "./state.ts";

export function findOnPages(): Finding[] {
  if (!isGm.value) return [];
  const { pages, passages, clues, choices, scenes } = view.value;
  const written = Object.values(pages).map(({ id, title, notes }): Finding => {
    const name = scenes[id]?.name ?? "";
    return { kind: "Page", label: title || name, note: title && name, text: notes, run: () => openPage(id) };
  });
  const asked = Object.values(choices).map((it) => ({ ...it, cue: "", text: it.question }));
  const pieces = [...Object.values(passages), ...Object.values(clues), ...asked].flatMap(
    ({ id, scene, cue, text }): Finding[] => {
      if (!scene) return [];
      const note = scenes[scene]?.name;
      return [{ kind: "Page", label: firstWords(text), note, text: `${cue} ${text}`, run: () => openPage(scene, id) }];
    },
  );
  return [...written, ...pieces];
}
