import type { VNode } from "preact";
import { attempt } from "../../../shared/engine/refusal.ts";
import type { CreatureId, Icon } from "../../../shared/engine/values.ts";
import type { Intent } from "../../../shared/game.ts";
import { type ActionSize, checkAction } from "../../../shared/rules/combat/actions.ts";
import { turnOf } from "../../../shared/rules/combat/order.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { captivesOf, rewardOf } from "../../../shared/rules/cult/sacrifice.ts";
import { stoneOf } from "../../../shared/rules/magick/essence.ts";
import { stoneful } from "../../../shared/rules/magick/pursuits.ts";
import { thresholdsOf } from "../../../shared/rules/necromancer/goals.ts";
import { type Escape, escapeOf } from "../../../shared/rules/stand/escape.ts";
import { gripOn } from "../../../shared/rules/stand/holds.ts";
import { actingJailers } from "../../../shared/rules/stand/strike.ts";
import { nearest } from "../../../shared/rules/thresholds/beats.ts";
import { send, view, whyNot } from "../../net/state.ts";
import { intentText } from "../../words/stand.ts";
import { UNFED } from "../cult/state.ts";
import { facet, putDownChoices } from "../play/actor.ts";
import { Tile, type TileProps } from "../play/Tile.tsx";
import { freeChance, offersOf } from "./offers.ts";
import { type Deed, openCard, toggle } from "./state.ts";

type Face = Pick<TileProps, "icon" | "name" | "note" | "hotkey" | "rare" | "urged">;

function Sends({ intent, ...face }: Face & { intent: Intent }): VNode {
  const press = async (): Promise<void> => {
    if (await send(intent)) putDownChoices();
  };
  return <Tile {...face} reason={whyNot(intent)} onPress={press} />;
}

/** T6. The way that is nearer lies in the bar, and the other under More. For the gripped, only one that gets them out does. */
function Escapes({ creature, way, turn }: { creature: CreatureId; way: Escape; turn: string | null }): VNode {
  const now = view.value;
  const { liche, transcendence } = thresholdsOf(now);
  const [stone, essence] = [stoneOf(now, creature), now.sheets[creature]?.maxEssence ?? 0];
  const knowledge = stoneful(now, creature);
  const isGripped = gripOn(now, creature) !== undefined;
  const finishes = stone + knowledge >= liche;
  const transcends = way.by === "essence" && way.lacks === 0;
  return (
    <>
      <Sends
        icon="gi:fire-gem"
        name="The Stone"
        urged={finishes}
        note={finishes ? "finish it, and escape" : `${stone} of ${liche}, add ${knowledge}`}
        rare={way.by !== "stone" || (isGripped && knowledge < way.costs)}
        intent={{ type: "workStoneAtBay", creature, knowledge, facet: facet.value, turn }}
      />
      <Sends
        icon="gi:star-swirl"
        name="Transcend"
        note={transcends ? "escape now" : `${essence} of ${transcendence}, add 1`}
        rare={way.by !== "essence" || (isGripped && !transcends)}
        urged={transcends}
        intent={{ type: "spendKnowledge", creature, on: "essence", points: transcends ? transcendence - essence : 1 }}
      />
    </>
  );
}

const DEEDS: Record<Deed, { icon: Icon; name: string; note: string; size: ActionSize }> = {
  rescue: { icon: "gi:breaking-chain", name: "Rescue", note: "break a grip", size: "major" },
  give: { icon: "gi:shaking-hands", name: "Give", note: "Knowledge, Minor", size: "minor" },
  take: { icon: "gi:backstab", name: "Take", note: "Knowledge, Minor", size: "minor" },
  throw: { icon: "gi:push", name: "Throw", note: "someone to a Jailer", size: "major" },
};

/** Only what there is someone here to do it to. */
function Opens({ deed, body }: { deed: Deed; body: Creature }): VNode | null {
  const { size, ...face } = DEEDS[deed];
  const isPenniless = deed === "give" && view.value.sheets[body.id]?.knowledge === 0;
  const offers = offersOf(view.value, deed, body);
  if (isPenniless || offers.length === 0) return null;
  const checked = attempt(() => checkAction(view.value, body, size));
  const reason = checked.ok ? null : checked.reason;
  const isOutOfReach = !reason && offers.every(({ intent }) => whyNot(intent));
  return (
    <Tile
      {...face}
      rare={isOutOfReach}
      pressed={openCard.value === deed}
      reason={reason}
      onPress={() => toggle(deed)}
    />
  );
}

/** T6, J4 to J6. What a creature of the last stand can do, the most pressing first. */
export function Tiles({ creature }: { creature: CreatureId }): VNode | null {
  const now = view.value;
  const body = now.creatures[creature];
  const turn = turnOf(now, creature)?.key ?? null;
  if (!body || turn === null) return null;
  if (actingJailers(now).includes(body)) {
    const pursuit = now.jailers[creature];
    const note = pursuit ? intentText(now, pursuit) : "its whole turn";
    const intent = { type: "jailerStrikes", creature, turn } as const;
    return <Sends icon="gi:skeleton-key" name="Seize" note={note} hotkey="g" intent={intent} />;
  }
  if (now.veil.the.phase !== "stand" || body.nature === "jailer") return null;
  const way = escapeOf(now, creature);
  const captive = nearest(
    body,
    captivesOf(now).filter((it) => it.scene === body.scene && it.id !== creature),
  );
  const isGripped = gripOn(now, creature) !== undefined;
  const struggle = { type: "breakGrip", creature, facet: facet.value, turn } as const;
  return (
    <>
      {isGripped && (
        <Sends icon="gi:manacles" name="Break free" note={freeChance(now, body)} hotkey="g" intent={struggle} />
      )}
      {way && <Escapes creature={creature} way={way} turn={turn} />}
      <Opens deed="rescue" body={body} />
      {way && (["give", "take", "throw"] as const).map((deed) => <Opens key={deed} deed={deed} body={body} />)}
      {way && captive && (
        <Sends
          icon="gi:sacrificial-dagger"
          name="Sacrifice"
          note={
            now.cult.the.starving ? UNFED : `${captive.name}, +${rewardOf(now, creature, creature, false)} Knowledge`
          }
          rare={isGripped}
          intent={{ type: "sacrificeAtBay", creature, captive: captive.id, turn }}
        />
      )}
    </>
  );
}
