import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { bonusesFor } from "../../../shared/rules/rolls/modifiers.ts";
import { sumOfBonuses } from "../../../shared/rules/rolls/odds.ts";
import { ruleOf } from "../../../shared/rules/stand/offices.ts";
import type { Jailer, Office } from "../../../shared/rules/stand/records.ts";
import { gripBonuses } from "../../../shared/rules/stand/strike.ts";
import { desk, isGm, view, whyNot } from "../../net/state.ts";
import { counted, inSentence } from "../../words/line.ts";
import { intentText } from "../../words/stand.ts";
import { Act } from "../kit/Act.tsx";
import { Heading } from "../kit/Dialog.tsx";
import { Stepper } from "../kit/fields.tsx";
import { stepByArrows } from "../kit/focus.ts";
import { Portrait } from "../kit/Icon.tsx";
import { useKey } from "../kit/keys.ts";
import { actor, card, putDownChoices, turn } from "../play/actor.ts";
import { offersOf, percentAt } from "./offers.ts";
import { type Deed, openCard, pursuits, shut } from "./state.ts";

function Card({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const element = useRef<HTMLElement>(null);
  useKey("Escape", "Shut the card", shut);
  useEffect(() => element.current?.focus({ preventScroll: true }), [title]);
  return (
    <section ref={element} class="panel stack combat-card stand-card" aria-label={title} tabIndex={-1}>
      <Heading title={title} onClose={shut} />
      {children}
    </section>
  );
}

const DEEDS: Record<Deed, readonly [title: string, about: string]> = {
  rescue: ["Rescue whom?", "On a Complication, pay in Knowledge or take their place."],
  give: ["Give Knowledge to whom?", ""],
  take: ["Rob whom?", "Everyone will see it."],
  throw: ["Throw whom to a Jailer?", "They never come back. The Jailer lets go, and loses a turn."],
};

function DeedCard({ deed, body }: { deed: Deed; body: Creature }): VNode {
  const known = view.value.sheets[body.id]?.knowledge ?? 0;
  const [most, setMost] = useState(known);
  const [title, about] = DEEDS[deed];
  const done = (): void => {
    shut();
    putDownChoices();
  };
  return (
    <Card title={title}>
      {about && <p class="muted">{about}</p>}
      <div class="combat-targets" role="toolbar" aria-label="Targets" onKeyDown={stepByArrows}>
        {offersOf(view.value, deed, body, Math.min(most, known)).map(({ target, intent, note }) => (
          <Act key={target.id} intent={intent} onDone={done}>
            <Portrait of={target} size={32} />
            <span class="combat-target">
              {target.name} <small>{whyNot(intent) ?? note}</small>
            </span>
          </Act>
        ))}
      </div>
      {deed === "give" && known > 1 && (
        <p class="row muted">
          At most{" "}
          <Stepper label="the most to give" value={Math.min(most, known)} min={1} max={known} onChange={setMost} />
        </p>
      )}
    </Card>
  );
}

function ruleText(office: Office): string {
  const { darkPenalty, barsEvery, tally, tallyQuarry } = view.value.ruleset.the.stand;
  const { feet, grips } = ruleOf(view.value, office);
  return {
    turnkey: `Locks doors and puts out lights. Its quarry's next roll is at −${darkPenalty} for each visit.`,
    warden: `Every ${barsEvery === 1 ? "round" : counted(barsEvery, "round")}, bars its quarry in: no walking, and no hand gets through.`,
    tallyman: `Drains ${tallyQuarry} Knowledge from its quarry, and ${tally} from others within ${feet} feet.`,
    bailiff: `Goes for the escaped dead first${grips > 0 ? `, and grips at +${grips}` : ""}.`,
  }[office];
}

function Pursuer({ pursuit }: { pursuit: Jailer }): VNode | null {
  const now = view.value;
  const { id: jailer, office, next } = pursuit;
  const [body, quarry] = [now.creatures[jailer], pursuit.quarry && now.creatures[pursuit.quarry]];
  if (!body) return null;
  const bonus = quarry ? sumOfBonuses([...gripBonuses(now, pursuit, quarry), ...bonusesFor(now, jailer, "combat")]) : 0;
  const whose = `${inSentence(body.name)}'s quarry`;
  return (
    <li class="row">
      <Portrait of={body} size={36} />
      <p class="grow">
        <b>{body.name}</b> {intentText(now, pursuit)}
        {next === "grip" && ` (${percentAt(bonus)})`}.<small class="muted">{ruleText(office)}</small>
      </p>
      {isGm.value && (
        <Act class="small" label={`Pick ${whose}`} intent={{ type: "offerQuarry", jailer }} onDone={shut}>
          Pick
        </Act>
      )}
      {isGm.value && desk.value.crowd.watching > 0 && (
        <Act
          class="small"
          label={`Ask the audience for ${whose}`}
          intent={{ type: "offerQuarry", jailer, audience: true }}
          onDone={shut}
        >
          Ask the audience
        </Act>
      )}
    </li>
  );
}

export function Cards(): VNode | null {
  const [open, body] = [openCard.value, actor.value];
  useEffect(() => () => void (openCard.peek() === "jailers" || shut()), [turn.value?.key]);
  useEffect(() => shut, []);
  if (open !== "jailers") return open && body && !card.value ? <DeedCard key={open} deed={open} body={body} /> : null;
  return (
    <Card title="What the Jailers will do">
      <ul class="stand-jailers stack">
        {pursuits.value.map((it) => (
          <Pursuer key={it.id} pursuit={it} />
        ))}
      </ul>
    </Card>
  );
}
