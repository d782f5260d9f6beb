import type { VNode } from "preact";
import { isPiloted } from "../../../shared/rules/pack/autopilot.ts";
import { actorsOf, hangsOnDice } from "../../../shared/rules/pack/succession.ts";
import { view } from "../../net/state.ts";
import { movesInWords } from "../../words/pack.ts";
import { Act } from "../kit/Act.tsx";
import { Icon } from "../kit/Icon.tsx";
import { heldTool } from "../kit/pointer.ts";
import { turn } from "../play/actor.ts";
import { suggestions } from "../play/advice.ts";

export function Suggestion(): VNode | null {
  const moves = suggestions.value;
  const current = turn.value;
  if (!current || moves.length === 0 || heldTool.value) return null;

  const byHand = actorsOf(moves).filter((actor) => !isPiloted(view.value, actor));
  return (
    <section class="panel row wrap pack-strip pack-suggestion" aria-label="Suggested move">
      <p class="pack-strip-text">
        {movesInWords(moves)}{" "}
        {hangsOnDice(moves) && <span class="muted">If someone falls, the rest choose again.</span>}
      </p>
      <Act
        class="primary shows-key"
        hotkey="g"
        label="Take the turn"
        intent={{ type: "takeSuggestedTurn", scene: current.id, turn: current.key }}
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
