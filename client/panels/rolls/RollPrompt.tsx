import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GM } from "../../../shared/engine/viewer.ts";
import { MAX_INFLUENCE } from "../../../shared/rules/rolls/facets.ts";
import { influenceOf, influenceOffer, outcomeOfRoll } from "../../../shared/rules/rolls/influence.ts";
import { bonusesFor } from "../../../shared/rules/rolls/modifiers.ts";
import { oddsAt, sumOfBonuses, totalOf } from "../../../shared/rules/rolls/odds.ts";
import type { Roll } from "../../../shared/rules/rolls/records.ts";
import { optionsOf } from "../../../shared/rules/rolls/roll.ts";
import { controls, playerOf } from "../../../shared/rules/table/control.ts";
import { isGm, me, send, view } from "../../net/state.ts";
import { chanceText } from "../../words/odds.ts";
import { optionHint, optionName, pricesText } from "../../words/options.ts";
import { deedText, OUTCOME_NAMES, sumText, termsOf } from "../../words/rolls.ts";
import { Act } from "../kit/Act.tsx";
import { Dice } from "../kit/Dice.tsx";
import { Explained } from "../kit/Explained.tsx";
import { Toggle } from "../kit/fields.tsx";
import { Prompt } from "../kit/Prompt.tsx";
import { Slot } from "../kit/slots.tsx";
import { Facets } from "./Facets.tsx";
import { OddsBar } from "./OddsBar.tsx";

function deedOf({ actor, target, ...doing }: Roll): string {
  const { creatures } = view.value;
  return [creatures[actor]?.name, deedText(doing, target ? creatures[target]?.name : undefined)]
    .filter(Boolean)
    .join(" ");
}

function Called({ roll }: { roll: Roll }): VNode {
  const bonuses = [...roll.bonuses, ...bonusesFor(view.value, roll.actor, roll.kind)];
  const odds = oddsAt(sumOfBonuses(bonuses));
  return (
    <>
      <h2>{deedOf(roll)}</h2>
      {roll.stakes && <p class="rolls-stakes">At stake: {roll.stakes}</p>}
      <Slot name="roll" roll={roll} />
      {pricesText(view.value, roll).map((text) => (
        <p key={text} class="muted">
          {text}
        </p>
      ))}
      <div class="row">
        <div class="grow">
          <OddsBar odds={odds} />
          <p class="muted">{["2d6", ...termsOf(bonuses), "·", chanceText(odds)].join(" ")}</p>
        </div>
        <Act class="primary shows-key" hotkey="r" intent={{ type: "throwCalledRoll", roll: roll.id }}>
          Roll
        </Act>
      </div>
      <Facets
        creature={roll.actor}
        lead="Or spend 1 Influence first, for +2:"
        onPick={(facet) => send({ type: "throwCalledRoll", roll: roll.id, facet })}
      />
    </>
  );
}

function Thrown({ roll }: { roll: Roll }): VNode {
  const [narration, setNarration] = useState<string | null>(null);
  const outcome = outcomeOfRoll(roll);
  const better = influenceOffer(view.value, roll);
  const options = optionsOf(roll).map((it) => ({
    id: it.id,
    label: optionName(it),
    hint: optionHint(view.value, roll, it),
  }));
  const influence = influenceOf(view.value, roll.actor);
  const isNarrated = outcome === "complication" && roll.narratable;
  const settle = { type: "settleRoll", roll: roll.id, narration: isNarrated ? narration : null } as const;
  return (
    <>
      <div class="row wrap">
        <h2 class="rolls-outcome" data-outcome={outcome}>
          <Explained text={OUTCOME_NAMES[outcome]} />
        </h2>
        <span class="rolls-deed muted">{deedOf(roll)}</span>
        <span class="entry-roll">
          <Dice dice={roll.faces.map((face) => ({ face, sides: 6 }))} />
          {sumText(roll.bonuses, totalOf(roll.faces, sumOfBonuses(roll.bonuses)))}
        </span>
      </div>
      {options.length > 0 && <p class="muted">Choose what comes of it:</p>}
      <div class="rolls-options">
        {options.map(({ id, label, hint }, index) => (
          <Act
            key={id}
            class="shows-key"
            label={`${label}: ${hint}`}
            hotkey={index < 9 ? `${index + 1}` : undefined}
            intent={{ ...settle, option: id }}
          >
            <b>{label}</b> <small>{hint}</small>
          </Act>
        ))}
        {options.length === 0 && (
          <Act class="shows-key" label={`Keep the ${OUTCOME_NAMES[outcome]}`} hotkey="1" intent={settle}>
            <b>Keep the {OUTCOME_NAMES[outcome]}</b>
          </Act>
        )}
      </div>
      {isNarrated && (
        <div class="row wrap">
          <Toggle
            label={influence < MAX_INFLUENCE ? "I narrate it, for 1 Influence back" : "I narrate it"}
            value={narration !== null}
            onChange={(on) => setNarration(on ? "" : null)}
          />
          {narration !== null && (
            <input
              type="text"
              class="grow"
              aria-label="Narration"
              placeholder="Say it aloud, or type it"
              maxLength={600}
              value={narration}
              onInput={(event) => setNarration(event.currentTarget.value)}
            />
          )}
        </div>
      )}
      {better && (
        <Facets
          creature={roll.actor}
          lead={`Or make it a ${OUTCOME_NAMES[better]} with 1 of your ${influence} Influence:`}
          onPick={(facet) => send({ type: "spendInfluence", roll: roll.id, facet })}
        />
      )}
    </>
  );
}

/** One roll at a time, thrown ones first. The GM sees the players' as a line each, and can step in. */
export function RollPrompts(): VNode {
  const [takenOver, setTakenOver] = useState<string | null>(null);
  const now = view.value;
  const rolls = Object.values(now.rolls)
    .filter(({ actor }) => controls(now, me.value, actor))
    .sort((a, b) => b.faces.length - a.faces.length || a.id.localeCompare(b.id));
  const isOwn = ({ id, actor, secret }: Roll): boolean => {
    const player = playerOf(now, actor);
    return !isGm.value || secret || id === takenOver || !player || player.away || player.id === GM.seat;
  };
  const own = rolls.find(isOwn);
  const others = rolls.filter((roll) => !isOwn(roll));
  return (
    <>
      {others.length > 0 && (
        <section class="panel stack rolls-others" data-urgency="soon" aria-label="Rolls that wait">
          {others.map((roll) => (
            <div key={roll.id} class="row">
              <span class="grow muted">{deedOf(roll)}</span>
              <button type="button" class="small" onClick={() => setTakenOver(roll.id)}>
                {roll.faces.length > 0 ? "Choose" : "Roll"} for {playerOf(now, roll.actor)?.name}
              </button>
              {roll.faces.length === 0 && (
                <Act class="small quiet" intent={{ type: "withdrawRoll", roll: roll.id }}>
                  Withdraw
                </Act>
              )}
            </div>
          ))}
        </section>
      )}
      {own && (
        <Prompt key={own.id} class="rolls-prompt" label="Your roll">
          {own.faces.length > 0 ? <Thrown roll={own} /> : <Called roll={own} />}
          {isGm.value && own.faces.length === 0 && (
            <Act class="small quiet" intent={{ type: "withdrawRoll", roll: own.id }}>
              Withdraw the roll
            </Act>
          )}
        </Prompt>
      )}
    </>
  );
}
