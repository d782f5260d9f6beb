import type { Order } from "../../shared/rules/effects/effect.ts";
import type { Move } from "../../shared/rules/pack/moves.ts";

/** A verb for one and for several, and what follows it. */
type Phrase = readonly [one: string, many: string, rest: string];

const WAITS = {
  unaware: ["has", "have", "noticed no foe"],
  barred: ["can", "can", "get no nearer"],
  spent: ["has", "have", "no Action left"],
  idle: ["stays", "stay", "put"],
} as const;

const ORDERS: Record<Order["kind"], Phrase> = {
  hold: ["holds", "hold", "the place"],
  guard: ["stands", "stand", "guard"],
  hunt: ["waits", "wait", ""],
  patrol: ["keeps", "keep", "watch"],
  flee: ["keeps", "keep", "away"],
  wait: ["lies", "lie", "in wait"],
};

const MARCHES: Partial<typeof ORDERS> = { hold: ["goes", "go", "to the post"], patrol: ["walks", "walk", "the round"] };

function deedInWords({ actor, steps, deed }: Move): Phrase {
  switch (deed.kind) {
    case "attack":
      if (actor.hidden) return ["ambushes", "ambush", deed.target.name];
      if (deed.subdue) return ["tries", "try", `to subdue ${deed.target.name}`];
      return actor.nature === "ghoul" && steps.length > 0
        ? ["rushes", "rush", deed.target.name]
        : ["attacks", "attack", deed.target.name];
    case "ability": {
      const { name, windUp } = deed.ability;
      const rest = deed.target ? `${name} ${windUp ? "at" : "on"} ${deed.target.name}` : name;
      return windUp ? ["winds", "wind", `up ${rest}`] : ["uses", "use", rest];
    }
    case "obey":
      return (steps.length > 0 && MARCHES[deed.order]) || ORDERS[deed.order];
    case "drag":
      return ["makes", "make", "for a tunnel"];
    case "approach":
      return ["closes", "close", `in on ${deed.target.name}`];
    case "reload":
      return ["reloads", "reload", ""];
    case "open":
      return ["opens", "open", "the door"];
    case "hangBack":
      return ["keeps", "keep", "behind the pack"];
    case "flee":
      return ["runs", "run", "away"];
    case "lurk":
      return ["lies", "lie", "in wait"];
    case "wait":
      return WAITS[deed.why ?? "idle"];
  }
}

/** "Feral 1 rushes Odo", or for a shared turn "3 rush Odo; Feral 4 closes in on Isaut". */
export function movesInWords(moves: readonly Move[]): string {
  const alike = new Map<string, Move[]>();
  for (const move of moves) alike.set(deedInWords(move).join(), [...(alike.get(deedInWords(move).join()) ?? []), move]);
  const clauses = [...alike.values()]
    .sort((a, b) => b.length - a.length)
    .map((those) => {
      const [one, many, rest] = deedInWords(those[0] as Move);
      return `${those.length === 1 ? `${those[0]?.actor.name} ${one}` : `${those.length} ${many}`} ${rest}`.trim();
    });
  return `${clauses.join("; ")}.`;
}
