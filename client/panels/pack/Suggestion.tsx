import type { VNode } from "preact";
import { isPiloted } from "../../../shared/rules/pack/autopilot.ts";
import type { Move } from "../../../shared/rules/pack/moves.ts";
import { actorsOf, hangsOnDice } from "../../../shared/rules/pack/succession.ts";
import { heeds, PLAIN, suggestTurn } from "../../../shared/rules/pack/tactics.ts";
import { readyActions } from "../../../shared/rules/pack/wielding.ts";
import { notify, view } from "../../net/state.ts";
import { abilityText } from "../../words/abilities.ts";
import { movesInWords } from "../../words/pack.ts";
import { Act } from "../kit/Act.tsx";
import { Icon } from "../kit/Icon.tsx";
import { useKey } from "../kit/keys.ts";
import { heldTool } from "../kit/pointer.ts";
import { turn } from "../play/actor.ts";
import { advised, pickAbility, suggested } from "../play/advice.ts";

/** The first is for a turn with no ability. */
const KEYS = ["z", "a", "s", "q", "j"];

interface ChoiceProps {
  readonly id: string;
  readonly name: string;
  readonly does?: string;
  readonly hotkey: string | undefined;
  readonly isUsed: boolean;
}

function Choice({ id, name, does, hotkey, isUsed }: ChoiceProps): VNode {
  const pick = (): void => {
    if (heeds(suggestTurn(view.value, advised.value, id), id)) pickAbility(id);
    else notify(`${name} would reach nobody this turn.`);
  };
  useKey(hotkey, `Suggest: ${name}`, pick);
  return (
    <button
      type="button"
      class="small shows-key"
      title={does}
      aria-pressed={isUsed}
      aria-keyshortcuts={hotkey}
      onClick={pick}
    >
      {name}
    </button>
  );
}

/** Those that are ready. Picking one changes the suggestion. */
function Choices({ moves }: { moves: readonly Move[] }): VNode | null {
  const ready = new Map(advised.value.flatMap((it) => readyActions(view.value, it)).map((it) => [it.id, it]));
  const used = moves.flatMap(({ deed }) => (deed.kind === "ability" ? deed.ability.id : []));
  if (ready.size === 0) return null;
  return (
    <fieldset class="row wrap pack-choices" aria-label="With which ability">
      {[...ready].map(([id, it], index) => (
        <Choice
          key={id}
          id={id}
          name={it.name}
          does={abilityText(view.value, it)}
          hotkey={KEYS[index + 1]}
          isUsed={used.includes(id)}
        />
      ))}
      <Choice id={PLAIN} name="No ability" hotkey={KEYS[0]} isUsed={used.length === 0} />
    </fieldset>
  );
}

export function Suggestion(): VNode | null {
  const { moves, ability } = suggested.value;
  const current = turn.value;
  if (!current || moves.length === 0 || heldTool.value) return null;

  const byHand = actorsOf(moves).filter((actor) => !isPiloted(view.value, actor));
  return (
    <section class="panel row wrap pack-strip pack-suggestion" aria-label="Suggested move">
      <p class="pack-strip-text">
        {movesInWords(moves)}{" "}
        {hangsOnDice(moves) && <span class="muted">If someone falls, the rest choose again.</span>}
      </p>
      <Choices moves={moves} />
      <Act
        class="primary shows-key"
        hotkey="g"
        label="Take the turn"
        intent={{ type: "takeSuggestedTurn", scene: current.id, turn: current.key, ability }}
      >
        Take the turn
      </Act>
      {byHand.length > 0 && (
        <Act
          label={`Put ${byHand.length > 1 ? "them" : byHand[0]?.name} on autopilot`}
          intent={{ type: "setAutopilot", creatures: byHand.map(({ id }) => id), on: true }}
        >
          <Icon name="gi:puppet" />
        </Act>
      )}
    </section>
  );
}
