import type { VNode } from "preact";
import type { View } from "../../../shared/engine/game.ts";
import { ghoulCount, sacrificeDueAt } from "../../../shared/rules/cult/hunger.ts";
import { DAY, now } from "../../../shared/rules/time/calendar.ts";
import { isGm, view } from "../../net/state.ts";
import { momentInWords, spanInWords } from "../../words/time.ts";
import { Act } from "../kit/Act.tsx";
import { Icon } from "../kit/Icon.tsx";
import { openTab } from "../kit/slots.tsx";
import { commanded } from "../necromancer/state.ts";
import { Ceremony } from "./Ghouls.tsx";
import { approachAltar } from "./state.ts";

interface Appetite {
  readonly headline: string;
  readonly detail: string;
  readonly isUrgent: boolean;
}

function appetiteOf(known: View): Appetite {
  const { starving, pontiff, ghoulsComeAt } = known.cult.the;
  const due = sacrificeDueAt(known);
  if (ghoulsComeAt !== null) {
    const headline = `Ghouls come in ${spanInWords(ghoulsComeAt - now(known))}`;
    return { headline, detail: "The Ceremony is done. Something is digging.", isUrgent: false };
  }
  if (starving) {
    const marked = pontiff && known.profiles[pontiff];
    const headline =
      marked?.standing === "living" ? `${marked.name} is marked to be devoured` : "The Ghouls went unfed";
    return { headline, detail: "A week was missed. Nothing is taught until it is settled.", isUrgent: true };
  }
  if (due === null)
    return { headline: "The cult has no Ghouls", detail: "A Ghoul Ceremony will call more.", isUrgent: true };
  const left = due - now(known);
  if (left <= 0) return { headline: "Sacrifice overdue", detail: "Yet the Ghouls do not complain.", isUrgent: true };
  const detail = `By ${momentInWords(known.clock.the.start, due)}`;
  return { headline: `Sacrifice due in ${spanInWords(left)}`, detail, isUrgent: left <= 2 * DAY };
}

export function HungerLine(): VNode | null {
  if (!view.value.cult.the.founded) return null;
  const { headline, detail, isUrgent } = appetiteOf(view.value);
  const open = (): void => {
    openTab.value = "cult";
  };
  return (
    <button type="button" class="cult-due" data-urgent={isUrgent} title={detail} onClick={open}>
      <Icon name="gi:fangs" /> {headline}
    </button>
  );
}

const CANDLES = 7;

/** The week burns down as a row of candles. */
function Candles({ due }: { due: number }): VNode {
  const lit = Math.ceil((CANDLES * (due - now(view.value))) / (view.value.ruleset.the.cult.hungerDays * DAY));
  return (
    <div class="cult-candles" aria-hidden="true">
      {Array.from({ length: CANDLES }, (_, index) => (
        <span key={index} data-lit={index < lit} />
      ))}
    </div>
  );
}

export function Hunger(): VNode {
  const { headline, detail, isUrgent } = appetiteOf(view.value);
  const { starving, ghoulsComeAt } = view.value.cult.the;
  const due = sacrificeDueAt(view.value);
  const hasGhouls = ghoulCount(view.value) > 0;
  return (
    <section class="card stack cult-hunger" data-urgent={isUrgent} aria-label="The Ghouls' hunger">
      <Candles due={due ?? 0} />
      <div>
        <h2>{headline}</h2>
        <p class="muted">{detail}</p>
      </div>
      {starving && isGm.value && (
        <>
          <Act class="primary" intent={{ type: "turnOnPontiff" }}>
            The Ghouls attack
          </Act>
          <Act intent={{ type: "settleHunger" }}>Settled: choose a new Pontiff</Act>
          <Act class="quiet small" intent={{ type: "settleHunger", keepPontiff: true }}>
            Forgive the week
          </Act>
        </>
      )}
      {hasGhouls && commanded.value.length > 0 && (
        <button type="button" class={starving ? "" : "primary"} onClick={() => approachAltar(null)}>
          <Icon name="gi:sacrificial-dagger" /> Make a sacrifice
        </button>
      )}
      {!hasGhouls && ghoulsComeAt === null && isGm.value && <Ceremony />}
    </section>
  );
}
