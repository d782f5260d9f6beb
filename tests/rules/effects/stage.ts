import type { CreatureId } from "../../../shared/engine/values.ts";
import { conditionsOn } from "../../../shared/rules/conditions/bearing.ts";
import { type EffectInput, effectsOf } from "../../../shared/rules/effects/effect.ts";
import { type Occasion, runEffects } from "../../../shared/rules/effects/run.ts";
import { Arena } from "../combat/arena.ts";

export class Stage extends Arena {
  /** Runs effects as a trap with no source would. */
  spring(effects: EffectInput[], targets: CreatureId[], given: Partial<Occasion> = {}) {
    const occasion = { cause: { kind: "trigger", name: "the Plate" }, scene: this.scene, targets, ...given } as const;
    this.arrange((play) => runEffects(play, effectsOf(...effects), occasion));
    return this;
  }

  place(id: CreatureId) {
    return [this.of(id).x, this.of(id).y];
  }

  borne(id: CreatureId) {
    return conditionsOn(this.game, id).map(({ name }) => name);
  }
}
