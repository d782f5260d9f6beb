import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { EDGE } from "../../../shared/rules/rolls/odds.ts";
import { offersIn } from "../../../shared/rules/twists/offers.ts";
import { MAX_SUGGESTION, type Suggestion, type TwistOffer } from "../../../shared/rules/twists/records.ts";
import { desk, send, view } from "../../net/state.ts";
import { MOOD_NAMES } from "../../words/law.ts";
import { deedText } from "../../words/rolls.ts";
import { Act } from "../kit/Act.tsx";
import { fieldsOf } from "../kit/forms.ts";
import { Icon } from "../kit/Icon.tsx";
import "./law.css";

const PRICES = {
  crime: "Counts as a crime.",
  shaken: `−${EDGE} on the next roll.`,
  heartened: `+${EDGE} on the next roll.`,
};

const noteOn = ({ text, veiled, agenda, price }: Suggestion): string =>
  [price && PRICES[price], agenda && `Agenda: “${agenda}”`, text !== veiled && "Only their own player reads the name."]
    .filter(Boolean)
    .join(" ");

function Idea({ offer, suggestion, idea }: { offer: TwistOffer; suggestion: number; idea: Suggestion }): VNode {
  const note = offer.roll?.secret ? "" : noteOn(idea);
  const [isChanging, setChanging] = useState(false);
  const intent = { type: "useTwist", offer: offer.id, suggestion } as const;
  if (isChanging)
    return (
      <form class="row" onSubmit={(event) => void send({ ...intent, text: fieldsOf(event).text ?? "" })}>
        <textarea
          class="grow"
          name="text"
          aria-label="The Twist, as everyone reads it"
          rows={2}
          maxLength={MAX_SUGGESTION}
          defaultValue={idea.veiled}
          required
        />
        <button type="submit" class="primary">
          Tell
        </button>
      </form>
    );
  return (
    <div class="row law-idea">
      <Act class="grow" intent={intent}>
        <span>
          {idea.text}
          {note && <small class="muted">{note}</small>}
        </span>
      </Act>
      <button
        type="button"
        class="quiet small"
        aria-label={`Change suggestion ${suggestion + 1}`}
        title="Change it"
        onClick={() => setChanging(true)}
      >
        <Icon name="gi:quill" />
      </button>
    </div>
  );
}

function Offer({ of }: { of: TwistOffer }): VNode {
  const { id: offer, mood, roll, suggestions } = of;
  return (
    <section
      class="panel stack law-card law-tight"
      aria-label={MOOD_NAMES[mood]}
      data-urgency={roll ? "asked" : undefined}
    >
      <div class="row">
        <h2>{MOOD_NAMES[mood]}</h2>
        <span class="grow muted law-deed">
          {roll
            ? `${view.value.creatures[roll.actor]?.name ?? ""} ${deedText(roll, undefined)}`
            : "might bring one of these"}
        </span>
        <Act class="quiet small" label="Close" intent={{ type: "dropTwists", offer }}>
          ✕
        </Act>
      </div>
      {suggestions.map((idea, index) => (
        <Idea key={idea.text} offer={of} suggestion={index} idea={idea} />
      ))}
      <div class="row wrap">
        <small class="grow muted">
          {roll?.secret
            ? "The roll was secret: a click notes one for you alone."
            : "Only you see these. A click tells one."}
        </small>
        <Act class="small" intent={{ type: "dropTwists", offer, again: true }}>
          Three others
        </Act>
        {desk.value.crowd.watching > 0 && !roll?.secret && (
          <Act class="small" intent={{ type: "handTwistsToAudience", offer }}>
            Let the audience choose
          </Act>
        )}
      </div>
    </section>
  );
}

export const Twists = (): VNode => (
  <>
    {offersIn(view.value).map((offer) => (
      <Offer key={offer.id} of={offer} />
    ))}
  </>
);
