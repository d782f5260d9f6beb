import type { ComponentChildren, VNode } from "preact";
import type { CreatureId, Icon as IconName } from "../../../shared/engine/values.ts";
import { thresholdsOf } from "../../../shared/rules/necromancer/goals.ts";
import { bonusesFor } from "../../../shared/rules/rolls/modifiers.ts";
import { oddsAt, sumOfBonuses } from "../../../shared/rules/rolls/odds.ts";
import { view } from "../../net/state.ts";
import { chanceText } from "../../words/odds.ts";
import { termsOf } from "../../words/rolls.ts";
import { Icon } from "../kit/Icon.tsx";
import { actor, facet } from "../play/actor.ts";
import { OddsBar } from "../rolls/OddsBar.tsx";

/** The Facet picked in the action bar, if the bar is this creature's. */
export const facetFor = (id: CreatureId): typeof facet.value => (actor.value?.id === id ? facet.value : null);

const Sigil = ({ icon }: { icon: IconName }): VNode => (
  <span class="magick-sigil">
    <Icon name={icon} />
  </span>
);

interface TabProps {
  readonly icon: IconName;
  readonly name: string;
  readonly note: string;
  readonly open: boolean;
  onOpen(): void;
}

/** One of the things that a book of spells or workings can be opened at. */
export function Tab({ icon, name, note, open, onOpen }: TabProps): VNode {
  return (
    <button type="button" class="magick-tab" aria-pressed={open} onClick={onOpen}>
      <Icon name={icon} />
      <span>
        {name} <small>{note}</small>
      </span>
    </button>
  );
}

export function PageHead({ icon, name, children }: { icon: IconName; name: string; children: string }): VNode {
  return (
    <header class="row magick-head">
      <Sigil icon={icon} />
      <div class="grow">
        <h2>{name}</h2>
        <p class="muted">{children}</p>
      </div>
    </header>
  );
}

interface PromptProps {
  readonly icon: IconName;
  readonly title: string;
  readonly text: string;
  readonly children: ComponentChildren;
}

/** Of several that wait at once, one is unfolded, so that its buttons are never squeezed out of sight. */
export function PromptCard({ icon, title, text, children }: PromptProps): VNode {
  return (
    <details class="panel magick-prompt magick-petition" name="magick" open>
      <summary>
        <PageHead icon={icon} name={title}>
          {text}
        </PageHead>
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** A matter that is in someone else's hands. */
export function Waiting({ text, children }: { text: string; children?: ComponentChildren }): VNode {
  return (
    <section class="panel row wrap magick-prompt magick-waiting" data-urgency="soon" aria-label={text}>
      <p class="grow muted">{text}</p>
      {children}
    </section>
  );
}

export function Fact({ name, tone, children }: { name: string; tone?: "harm"; children: ComponentChildren }): VNode {
  return (
    <div data-tone={tone}>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

export function Chances({ creature }: { creature: CreatureId }): VNode {
  const bonuses = bonusesFor(view.value, creature, "magick", facetFor(creature));
  const odds = oddsAt(sumOfBonuses(bonuses));
  return (
    <div>
      <OddsBar odds={odds} />
      <p class="muted">{["2d6", ...termsOf(bonuses), "·", chanceText(odds)].join(" ")}</p>
    </div>
  );
}

/** Says so when a success would cross a line that cannot be crossed back. */
export function Peril({ creature, depravity }: { creature: CreatureId; depravity: number }): VNode | null {
  const sheet = view.value.sheets[creature];
  const after = (sheet?.depravity ?? 0) + depravity;
  if (after >= thresholdsOf(view.value).ghoul) return <p class="error">This much Depravity makes a Ghoul of you.</p>;
  const isMarking = sheet?.mark === "none" && after >= view.value.ruleset.the.necromancer.markAt;
  return isMarking ? <p class="error">This much Depravity leaves a mark for good.</p> : null;
}

interface HoldingProps {
  readonly icon: IconName;
  readonly name: string;
  readonly note: string;
  readonly children?: ComponentChildren;
}

export function Holding({ icon, name, note, children }: HoldingProps): VNode {
  return (
    <div class="row magick-entry">
      <Icon name={icon} />
      <span class="grow">
        {name} <small>{note}</small>
      </span>
      {children}
    </div>
  );
}
