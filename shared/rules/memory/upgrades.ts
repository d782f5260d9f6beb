import { type Upgrade, upgrade } from "../../engine/upgrade.ts";

export const upgrades: readonly Upgrade[] = [
  upgrade<{ id: string; sort: string; name: string; shown: boolean }>({
    format: 2,
    of: "records.cards",
    covers: [],
    change(card, add) {
      if (card.sort !== "person") return card;
      const person = card.id.replace(/^[a-z]+/, "person");
      add("people", { id: person, name: card.name, known: card.shown });
      return { ...card, person };
    },
  }),
];
