import type { VNode } from "preact";
import type { Icon as IconName } from "../../../shared/engine/values.ts";
import { OUTCOMES } from "../../../shared/rules/rolls/records.ts";
import { GLOSSARY } from "../../words/glossary.ts";
import { OUTCOME_NAMES } from "../../words/rolls.ts";
import { Dialog } from "../kit/Dialog.tsx";
import { Glossary } from "../kit/Explained.tsx";
import { Icon } from "../kit/Icon.tsx";
import { capOf, isTouching, liveHotkeys } from "../kit/keys.ts";

function Keys(): VNode {
  const keys = [...new Map(liveHotkeys().map(({ key, label }) => [capOf(key), label]))].sort(
    ([a], [b]) => Number(/^\w$/.test(b)) - Number(/^\w$/.test(a)) || a.localeCompare(b),
  );
  return (
    <div class="for-keys">
      <h3>The keys that work just now</h3>
      <dl class="help-keys">
        {keys.map(([key, label]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{label}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Primer(): VNode {
  const how = isTouching()
    ? "Tap a foe or the floor to see what would happen, and again to do it."
    : "Point at a foe or the floor to see what would happen, and click to do it.";
  const points: [IconName, string, string][] = [
    ["gi:candle-skull", "The aim", "Feed the Ghouls for Knowledge, and use it to cheat death before the Jailers come."],
    ["gi:crossed-swords", "A turn", `Move, and attack or cast once. ${how}`],
    [
      "gi:rolling-dices",
      "A roll",
      "Two dice are added. Each diamond of Influence buys +2, and is offered when it would help.",
    ],
  ];
  return (
    <>
      <ul class="help-points">
        {points.map(([icon, title, text]) => (
          <li key={title} class="row">
            <Icon name={icon} />
            <p>
              <b>{title}.</b> {text}
            </p>
          </li>
        ))}
      </ul>
      <ol class="help-outcomes">
        {OUTCOMES.map((outcome) => (
          <li key={outcome} data-outcome={outcome}>
            <b>{OUTCOME_NAMES[outcome]}</b> <span class="muted">{GLOSSARY[OUTCOME_NAMES[outcome]]}</span>
          </li>
        ))}
      </ol>
    </>
  );
}

export function HelpDialog({ onClose }: { onClose(): void }): VNode {
  return (
    <Dialog title="How to play" width={860} onClose={onClose}>
      <Primer />
      <Keys />
      <Glossary />
    </Dialog>
  );
}
