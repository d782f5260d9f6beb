import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { View } from "../../../shared/engine/game.ts";
import { EFFECT_RULES } from "../../../shared/rules/magick/effects.ts";
import { EFFECTS } from "../../../shared/rules/magick/records.ts";
import { isSeated, scene, view } from "../../net/state.ts";
import { announce } from "../kit/announce.ts";
import { Icon } from "../kit/Icon.tsx";
import { openSpellbook } from "../magick/state.ts";
import { actor } from "../play/actor.ts";

const isReading = ({ recitals, haunts }: View): boolean => Object.keys({ ...recitals, ...haunts }).length > 0;

/** What the author would have the players do next, or learn just now. */
export function Guide(): VNode | null {
  const now = view.value;
  const guide = isSeated.value && scene.value && !isReading(now) ? now.guides[scene.value] : undefined;
  useEffect(() => void (guide && announce(guide.text)), [guide?.text]);
  const [closed, setClosed] = useState("");
  // Between fights it may be all that says how the story goes on.
  const isLesson = guide && guide.id in now.turns;
  if (!guide || (isLesson && guide.text === closed)) return null;
  const spell = EFFECTS.find((it) => it === guide.spell);
  const caster = actor.value && now.sheets[actor.value.id] && actor.value.id;
  return (
    <aside key={guide.text} class="story-guide" aria-label="What to do">
      <Icon name="gi:candle-skull" />
      <p>{guide.text}</p>
      {spell && caster && (
        <button type="button" class="small primary" onClick={() => openSpellbook(caster, spell)}>
          {EFFECT_RULES[spell].name}…
        </button>
      )}
      {isLesson && (
        <button
          type="button"
          class="quiet small"
          aria-label="Put this advice away"
          onClick={() => setClosed(guide.text)}
        >
          ✕
        </button>
      )}
    </aside>
  );
}
