import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { EFFECT_RULES } from "../../../shared/rules/magick/effects.ts";
import { freeEssence } from "../../../shared/rules/magick/essence.ts";
import { MAX_STRENGTH, type Petition } from "../../../shared/rules/magick/records.ts";
import { thrownRollOf } from "../../../shared/rules/rolls/roll.ts";
import { isGm, isSeated, view } from "../../net/state.ts";
import { LiveText } from "../forms/inputs.tsx";
import { Act } from "../kit/Act.tsx";
import { Stepper, Toggle } from "../kit/fields.tsx";
import { answersFor } from "../necromancer/state.ts";
import { putDownChoices } from "../play/actor.ts";
import { turnKeyOf } from "../play/aim.ts";
import { Casting, NO_WORKINGS, WorkingsEditor } from "./BookPages.tsx";
import { intentOf, Payment, usePurse } from "./Payment.tsx";
import { PromptCard, Waiting } from "./parts.tsx";

interface Props {
  readonly petition: Petition;
  readonly caster: Creature;
}

function Card({
  petition,
  title,
  children,
}: Pick<Props, "petition"> & { title: string; children: ComponentChildren }): VNode {
  const target = petition.target && view.value.creatures[petition.target];
  const icon = petition.kind === "spell" ? "gi:quill-ink" : EFFECT_RULES.divination.icon;
  const text = [petition.text, target && `On ${target.name}.`].filter(Boolean).join(" ");
  return (
    <PromptCard icon={icon} title={title} text={text}>
      {children}
    </PromptCard>
  );
}

const Close = ({ petition, children }: Pick<Props, "petition"> & { children: string }): VNode => (
  <Act intent={{ type: "closePetition", petition: petition.id }}>{children}</Act>
);

function Pricing({ petition, caster, onDone }: Props & { onDone(): void }): VNode {
  const [terms, setTerms] = useState(petition.terms ?? { essence: 3, sustained: false, note: "" });
  const { area, effects } = (petition.spell && view.value.spells[petition.spell]) || NO_WORKINGS;
  const [workings, setWorkings] = useState({ area, effects });
  return (
    <Card petition={petition} title={`${caster.name} proposes “${petition.name}”`}>
      <div class="row wrap">
        <Stepper
          label="Essence"
          value={terms.essence}
          min={1}
          max={MAX_STRENGTH}
          onChange={(essence) => setTerms({ ...terms, essence })}
        />
        <span class="grow">Essence, of {freeEssence(view.value, caster.id)} free</span>
        <Toggle label="Sustained" value={terms.sustained} onChange={(sustained) => setTerms({ ...terms, sustained })} />
      </div>
      <WorkingsEditor value={workings} onChange={(changed) => setWorkings({ ...workings, ...changed })} />
      {workings.effects.length > 0 && (
        <p class="muted">With effects, it stays in {caster.name}'s book at this price.</p>
      )}
      <LiveText label="Any conditions" max={300} value={terms.note} onInput={(note) => setTerms({ ...terms, note })} />
      <footer class="row magick-foot">
        <Close petition={petition}>Turn it down</Close>
        <Act
          class="magick-go"
          intent={{ type: "priceSpell", petition: petition.id, ...terms, ...workings }}
          onDone={onDone}
        >
          Name the price
        </Act>
      </footer>
    </Card>
  );
}

function Offer({ petition, caster, terms }: Props & { terms: NonNullable<Petition["terms"]> }): VNode {
  const [purse, pay] = usePurse(caster.id);
  const spell = { effect: "invented", strength: terms.essence, sustained: terms.sustained } as const;
  const cast = { creature: caster.id, effect: spell.effect, petition: petition.id, turn: turnKeyOf(caster) };
  const known = petition.spell && view.value.spells[petition.spell];
  if (known)
    return (
      <Card petition={petition} title={`“${known.name}” takes ${known.essence} Essence`}>
        {terms.note && <p class="magick-answer">{terms.note}</p>}
        <Casting caster={caster} spell={known} />
        <Close petition={petition}>Keep it in the book for later</Close>
      </Card>
    );
  return (
    <Card petition={petition} title={`“${petition.name}” takes ${terms.essence} Essence`}>
      {terms.note && <p class="magick-answer">{terms.note}</p>}
      <Payment creature={caster.id} spell={spell} purse={purse} onChange={pay} />
      <footer class="row magick-foot">
        <Close petition={petition}>Think better of it</Close>
        <Act class="magick-go" intent={intentOf(cast, purse)} onDone={putDownChoices}>
          {purse.byWill ? "Agree and cast" : "Agree and roll"}
        </Act>
      </footer>
    </Card>
  );
}

function Answering({ petition, caster }: Props): VNode {
  const [answer, setAnswer] = useState("");
  return (
    <Card petition={petition} title={`${caster.name} asks the dead`}>
      <LiveText label="The answer" max={1000} rows={2} value={answer} onInput={setAnswer} />
      <footer class="row magick-foot">
        <Act class="magick-go" intent={{ type: "answerDivination", petition: petition.id, answer }}>
          {answer.trim() ? "Answer" : "I answered aloud"}
        </Act>
      </footer>
    </Card>
  );
}

function Proposal({ petition, caster }: Props): VNode | null {
  const [opened, open] = useState<"price" | "offer" | null>(null);
  const { name, terms } = petition;
  if (thrownRollOf(view.value, caster.id)) return null;
  if (isGm.value && (!terms || opened === "price"))
    return <Pricing petition={petition} caster={caster} onDone={() => open(null)} />;
  if (!terms)
    return (
      <Waiting text={`The GM is weighing “${name}”…`}>
        <Close petition={petition}>Withdraw</Close>
      </Waiting>
    );
  if (answersFor(caster.id) || opened === "offer") return <Offer petition={petition} caster={caster} terms={terms} />;
  return (
    <Waiting text={`${caster.name} is weighing “${name}” at ${terms.essence} Essence.`}>
      <button type="button" onClick={() => open("price")}>
        Change the price
      </button>
      <button type="button" onClick={() => open("offer")}>
        Answer for them
      </button>
    </Waiting>
  );
}

function Question({ petition, caster }: Props): VNode | null {
  if (petition.answer === null)
    return isGm.value ? (
      <Answering petition={petition} caster={caster} />
    ) : (
      <Waiting text="The dead consider your question…" />
    );
  if (!answersFor(caster.id)) return null;
  return (
    <Card petition={petition} title="The dead answer">
      <p class="magick-answer">{petition.answer || "The GM has answered aloud."}</p>
      <footer class="row magick-foot">
        <Close petition={petition}>So be it</Close>
      </footer>
    </Card>
  );
}

/** M1 and M6. A view holds only the petitions that are this viewer's business. */
export function Petitions(): VNode {
  const petitions = isSeated.value ? Object.values(view.value.petitions) : [];
  return (
    <>
      {petitions
        .sort((a, b) => a.id.localeCompare(b.id))
        .map((petition) => {
          const caster = view.value.creatures[petition.caster];
          const Prompt = petition.kind === "spell" ? Proposal : Question;
          return caster && <Prompt key={petition.id} petition={petition} caster={caster} />;
        })}
    </>
  );
}
