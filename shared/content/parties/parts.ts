import { makeWeapon } from "../../rules/creatures/weapons.ts";
import type { ReadyMade } from "../../rules/necromancer/ready-made-party.ts";

type Written = Pick<ReadyMade, "epithet" | "agendas" | "ally" | "resentedFor"> &
  Omit<ReadyMade["creature"], "weapons"> &
  ReadyMade["profile"]["facets"] &
  Pick<ReadyMade["sheet"], "age" | "wealth" | "dwelling" | "equipment"> & {
    readonly weapon: string;
    readonly ranged?: true;
    readonly healer?: true;
    readonly relationship: string;
  };

/** Every party is armed as that of Paris is, since the ready fights are weighed against it. */
export function readyMade(written: Written): ReadyMade {
  const { name, icon, face, armor, weapon, ranged = false, healer = false, past, present, motivation } = written;
  const { epithet, agendas, ally, resentedFor, relationship, age, wealth, dwelling, equipment } = written;
  const relationships = [{ id: "", name: relationship, member: null }];
  return {
    ...{ key: name.toLowerCase(), epithet, agendas, ally, resentedFor },
    creature: { name, icon, face, armor, weapons: [makeWeapon(weapon, "light", { ranged })] },
    profile: { healer, facets: { past, present, motivation } },
    sheet: { relationships, age, wealth, dwelling, equipment, spareAmmo: ranged ? 2 : 0 },
  };
}
