import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isGm, onNews, view } from "../../net/state.ts";
import { useLapse } from "../forms/lapse.ts";
import { Heading } from "../kit/Dialog.tsx";
import { Portrait } from "../kit/Icon.tsx";
import { Markdown } from "../kit/Markdown.tsx";

const SHOWN_FOR_MS = 30_000;

/** Lays a card before everyone else when the GM shows it. */
export function ShownCard(): VNode | null {
  const [id, setId] = useState("");
  useEffect(() => onNews((entries) => entries.map((it) => it.kind === "cardShown" && setId(it.card))), []);
  useLapse(id, SHOWN_FOR_MS, () => setId(""));
  const card = view.value.cards[id];
  if (!card || isGm.value) return null;
  return (
    <section class="panel row memory-shown" aria-label={card.name}>
      <Portrait of={{ icon: card.icon, face: card.face, side: "" }} size={72} />
      <div class="stack grow">
        <Heading title={card.name} onClose={() => setId("")} />
        {card.picture && <img class="memory-picture" src={card.picture} alt={card.name} />}
        <Markdown text={card.text} />
      </div>
    </section>
  );
}
