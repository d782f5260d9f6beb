import type { VNode } from "preact";
import { PARTIES, readyMadeOffered } from "../../../shared/rules/necromancer/parties.ts";
import { READY_MADE, type ReadyMade } from "../../../shared/rules/necromancer/ready-made-party.ts";
import { runsItself } from "../../../shared/rules/table/no-gm.ts";
import { view, whyNot } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { Heading } from "../kit/Dialog.tsx";
import { Icon } from "../kit/Icon.tsx";
import { lazy } from "../kit/lazy.tsx";
import { Prompt } from "../kit/Prompt.tsx";
import { Face } from "./Face.tsx";
import { needsCharacter, offerChoice, played, startMaking, wantsChoice } from "./state.ts";

function Card({ made: { key, epithet, creature, profile } }: { made: ReadyMade }): VNode {
  const intent = { type: "takeReadyMade", key } as const;
  const traits = [
    creature.weapons[0]?.name,
    creature.armor !== "none" && `${creature.armor} armor`,
    profile.healer && "healer",
  ];
  return (
    <div class="necromancer-card">
      <Face of={creature} />
      <Act intent={intent} label={`Play ${creature.name}`}>
        {creature.name}
      </Act>
      <span class="necromancer-epithet">{epithet}</span>
      <q>{profile.facets.motivation}</q>
      <span class="muted">{whyNot(intent) ?? traits.filter(Boolean).join(" · ")}</span>
    </div>
  );
}

type Offered = { keys: readonly string[] };

const Cards = ({ of, keys }: Offered & { of: readonly ReadyMade[] }): VNode => (
  <>{of.flatMap((made) => (keys.includes(made.key) ? <Card key={made.key} made={made} /> : []))}</>
);

const isOfParis = (key: string): boolean => PARTIES.paris.includes(key);

const OtherCards = lazy(async () => {
  const all = [...(await import("../../../shared/content/parties/index.ts")).OTHER_READY_MADE, ...READY_MADE];
  return ({ keys }: Offered) => <Cards of={all} keys={keys} />;
});

/** Offered by itself to a newcomer. One whose Necromancer has fallen asks for it from the sheet, in their own time. */
export function Chooser(): VNode | null {
  if (!needsCharacter.value || !(wantsChoice.value ?? played.value.length === 0)) return null;
  const keys = readyMadeOffered(view.value);
  const close = (): void => {
    wantsChoice.value = false;
  };
  return (
    <Prompt class="necromancer-chooser" label="Choose your Necromancer">
      <Heading title="Who will you be?" onClose={close} />
      {runsItself(view.value) && (
        <p class="muted">
          There is no GM. Pick one
          {view.value.veil.the.promised > 0 ? ". The others look after themselves" : ", and you also play the others"}{" "}
          until friends take them over.
        </p>
      )}
      <div class="necromancer-cards">
        {keys.every(isOfParis) ? <Cards of={READY_MADE} keys={keys} /> : <OtherCards keys={keys} />}
      </div>
      <button type="button" class="necromancer-own" onClick={startMaking}>
        <Icon name="gi:quill-ink" /> Make my own Necromancer
      </button>
    </Prompt>
  );
}

/** For a player whose Necromancer has left the table, and who so has no action bar to offer the next one. */
export function BeginAgain(): VNode | null {
  const { creatures, veil } = view.value;
  const [last] = played.value;
  const hasToken = played.value.some(({ id }) => creatures[id]?.scene && creatures[id].state !== "gone");
  const isHunted = veil.the.phase !== "whole" && veil.the.phase !== "epilogue";
  if (!needsCharacter.value || !last || hasToken || isHunted || wantsChoice.value) return null;
  if (runsItself(view.value) && veil.the.phase === "epilogue") return null;
  return (
    <section class="panel row wrap" aria-label="What next">
      <p class="grow form-plea">{last.name}'s story is over.</p>
      <button type="button" class="primary" onClick={offerChoice}>
        Begin a new Necromancer
      </button>
    </section>
  );
}
