import type { VNode } from "preact";
import { fatesInOrder } from "../../../shared/rules/thresholds/fates.ts";
import type { Fate } from "../../../shared/rules/thresholds/records.ts";
import { me, send, view } from "../../net/state.ts";
import { FATE_WORDS, moralOf, taleOf } from "../../words/doom.ts";
import { listed } from "../../words/line.ts";
import { OneLiner } from "../forms/inputs.tsx";
import { Portrait } from "../kit/Icon.tsx";
import { Motes } from "./art/Rift.tsx";

/** Asked of the player whose character it was, and of the GM for those that nobody played. */
function isMine({ id }: Fate): boolean {
  const owner = Object.values(view.value.seats).find(({ owns }) => owns.includes(id));
  return owner ? owner.id === me.value.seat : me.value.role === "gm";
}

function LastWords({ fate }: { fate: Fate }): VNode | null {
  if (fate.lastWords) return <blockquote>“{fate.lastWords}”</blockquote>;
  if (!isMine(fate)) return null;
  return (
    <OneLiner
      label={`${fate.name}'s last words`}
      button="Say them"
      max={160}
      onAnswer={(text) => send({ type: "speakLastWords", creature: fate.id, text })}
    />
  );
}

function Niche({ fate, place }: { fate: Fate; place: number }): VNode {
  const { title, verdict } = FATE_WORDS[fate.fate];
  const motivation = view.value.profiles[fate.id]?.facets.motivation;
  return (
    <li class="doom-niche" data-fate={fate.fate} style={{ "--place": Math.min(place, 8) }}>
      <Portrait of={{ ...fate, side: "veil" }} />
      <h3>{fate.name}</h3>
      <p class="doom-over">{[title, verdict].filter(Boolean).join(" · ")}</p>
      <p class="doom-niche-tale">{taleOf(fate)}</p>
      {motivation && <p class="doom-motive">{motivation}</p>}
      <LastWords fate={fate} />
    </li>
  );
}

export function Epilogue(): VNode {
  const fates = fatesInOrder(view.value);
  const { title, moral } = moralOf(view.value.veil.the.unleashed, fates);
  const reclaimed = fates.filter(({ fate }) => fate === "reclaimed").map(({ name }) => name);
  return (
    <div class="doom-card doom-epilogue">
      <Motes />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <article aria-label="Epilogue" tabIndex={0}>
        <header>
          <p class="doom-over">Epilogue</p>
          <h2>{title}</h2>
        </header>
        <ul>
          {fates
            .filter(({ fate }) => fate !== "reclaimed")
            .map((fate, place) => (
              <Niche key={fate.id} fate={fate} place={place} />
            ))}
        </ul>
        {reclaimed.length > 0 && <p class="doom-niche-tale">Taken back among the dead: {listed(reclaimed)}.</p>}
        <p class="doom-tale">{moral}</p>
      </article>
    </div>
  );
}
