import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { productOf } from "../../../shared/rules/magick/alchemy.ts";
import { artOf } from "../../../shared/rules/magick/essence.ts";
import { WORK_NAMES } from "../../../shared/rules/magick/names.ts";
import { stoneful } from "../../../shared/rules/magick/pursuits.ts";
import { type Storable, WORKS, type Work } from "../../../shared/rules/magick/records.ts";
import { thresholdsOf } from "../../../shared/rules/necromancer/goals.ts";
import { send, view, whyNot } from "../../net/state.ts";
import { LiveText } from "../forms/inputs.tsx";
import { Line } from "../forms/Part.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { Choice, Stepper } from "../kit/fields.tsx";
import { openTab } from "../kit/slots.tsx";
import { putDownChoices } from "../play/actor.ts";
import { gistOf, gistOfFeature } from "./blurbs.ts";
import { STORABLE_OPTIONS } from "./pages.tsx";
import { Chances, Fact, facetFor, PageHead, Peril, Tab } from "./parts.tsx";
import { laboratory, openLaboratory } from "./state.ts";

const BLURBS: Record<Work, string> = {
  laboratory: "Glass, fire and a door that locks. All other Alchemy needs one.",
  stone: "Knowledge poured into it never comes out. Fill it, and you rise as a Liche.",
  potion: "A listed effect in a bottle, for one use with no roll and no Depravity.",
  homunculus: "A servant grown in a jar. It lasts until it is killed, and holds no Essence.",
};

function WorkPage({ creature, work }: { creature: CreatureId; work: Work }): VNode {
  const now = view.value;
  const house = now.ruleset.the.magick;
  const [knowledge, setKnowledge] = useState(stoneful(now, creature));
  const [effect, setEffect] = useState<Storable>("mend");
  const [picked, setPicked] = useState<string[]>([]);
  const [name, setName] = useState("");
  const features = house.homunculusFeatures.map((it) => it.id).filter((it) => picked.includes(it));
  const order = { work, knowledge, effect, features, name };
  const intent = { type: "workAlchemy", creature, ...order, facet: facetFor(creature) } as const;
  const reason = whyNot(intent);
  const begin = async (): Promise<void> => {
    if (reason) return;
    openLaboratory(null);
    openTab.value = null;
    if (await send(intent)) putDownChoices();
  };
  const stone = `${artOf(now, creature).stone + knowledge} of ${thresholdsOf(now).liche} in the Stone`;
  return (
    <>
      <PageHead icon={WORK_NAMES[work].icon} name={WORK_NAMES[work].deed}>
        {BLURBS[work]}
      </PageHead>
      {work === "stone" && (
        <Line label={<b class="magick-gist">Makes {stone}</b>}>
          <Stepper label="Knowledge" value={knowledge} min={1} max={house.stonePerWorking} onChange={setKnowledge} />
        </Line>
      )}
      {work === "potion" && (
        <Choice label="Its effect" value={effect} options={STORABLE_OPTIONS} onChange={setEffect} />
      )}
      {work === "potion" && <b class="magick-gist">{gistOf(house, effect, house.potionStrength)}</b>}
      {work === "homunculus" && (
        <LiveText label="Its name" max={40} placeholder="Homunculus" value={name} onInput={setName} />
      )}
      {work === "homunculus" && (
        <fieldset class="magick-features">
          <legend>Features, at {house.featureKnowledge} Knowledge each</legend>
          {house.homunculusFeatures.map((it) => (
            <button
              key={it.id}
              type="button"
              class="magick-tab"
              title={it.text}
              aria-pressed={picked.includes(it.id)}
              onClick={() =>
                setPicked(picked.includes(it.id) ? picked.filter((one) => one !== it.id) : [...picked, it.id])
              }
            >
              <span>
                {it.name} <small>{gistOfFeature(it)}</small>
              </span>
            </button>
          ))}
        </fieldset>
      )}
      <dl class="magick-bill">
        <Fact name="Knowledge, spent">
          {productOf(now, order).knowledge} <small>of {now.sheets[creature]?.knowledge}</small>
        </Fact>
        <Fact name="Day's work">1</Fact>
        <Fact name="Depravity" tone="harm">
          +{house.alchemyDepravity}
        </Fact>
      </dl>
      <Chances creature={creature} />
      <Peril creature={creature} depravity={house.alchemyDepravity} />
      <footer class="row magick-foot">
        <p class="grow error" role="status">
          {reason}
        </p>
        <button type="button" class="magick-go" aria-disabled={reason !== null} onClick={begin}>
          Begin the work
        </button>
      </footer>
    </>
  );
}

function Bench({ creature }: { creature: CreatureId }): VNode {
  const isBuilt = artOf(view.value, creature).laboratory;
  const [work, setWork] = useState<Work>(isBuilt ? "stone" : "laboratory");
  const noteOf = (it: Work): string =>
    it === "stone" ? "towards the Liche" : `${productOf(view.value, { work: it }).knowledge} Knowledge`;
  return (
    <Dialog
      title={`${view.value.creatures[creature]?.name}'s Alchemy`}
      width={720}
      onClose={() => openLaboratory(null)}
    >
      <div class="magick-book magick-bench">
        <fieldset class="magick-tabs" aria-label="Workings">
          {WORKS.filter((it) => it !== "laboratory" || !isBuilt).map((it) => (
            <Tab key={it} {...WORK_NAMES[it]} note={noteOf(it)} open={it === work} onOpen={() => setWork(it)} />
          ))}
        </fieldset>
        <div class="stack magick-page">
          <WorkPage key={work} creature={creature} work={work} />
        </div>
      </div>
    </Dialog>
  );
}

export const Laboratory = (): VNode | null =>
  laboratory.value && view.value.sheets[laboratory.value] ? <Bench creature={laboratory.value} /> : null;
