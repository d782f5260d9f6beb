import { expect, test } from "vitest";
import { LAYOUTS, placeIn } from "../../../shared/content/lore/places.ts";
import { TRAITS } from "../../../shared/faces/traits.ts";
import { sameCell } from "../../../shared/map/cells.ts";
import { drawPlan } from "../../../shared/map/generator/plan.ts";
import { Random } from "../../../shared/map/generator/random.ts";
import { reachFrom } from "../../../shared/map/paths.ts";
import { cellsAt } from "../../../shared/rules/encounters/casting.ts";
import { openPlace, SPOTS } from "../../../shared/rules/encounters/places.ts";
import { SITES } from "../../../shared/rules/people/lore.ts";
import { LocalTable } from "../../support/local-table.ts";

const SEEDS = Array.from({ length: 24 }, (_, seed) => `${seed}`);

test.each(SITES)("H2 every %s can be drawn in every setting, and there are many", (site) => {
  for (const setting of TRAITS.setting) {
    const plans = SEEDS.map((seed) => placeIn(setting, site, new Random(seed)));
    for (const plan of plans) expect(drawPlan({ ...plan, name: site, marks: {} }).lights.length).toBeGreaterThan(2);
    expect(new Set(plans.map(({ rows }) => rows)).size).toBeGreaterThan(2 * LAYOUTS[site].length);
  }
});

test.each(SITES)("H2 every spot of a %s can be walked to from its door", (site) => {
  for (const seed of SEEDS) {
    const table = new LocalTable();
    const { scene, cellAt } = table.arrange((play) => {
      const opened = openPlace(play, { site, name: "There", cast: [], random: new Random(seed) });
      const doors = Object.values(play.game.portals).filter(({ kind }) => kind === "door");
      play.patchEach("portals", doors, () => ({ open: true }));
      return opened;
    });
    const plan = placeIn("anywhere", site, new Random(seed));
    const reached = reachFrom(table.game, scene, cellAt("door"));
    const cut = cellsAt(plan, Object.values(SPOTS).join("").replace("@", "")).filter(
      (cell) => !reached.some((it) => sameCell(it, cell)),
    );
    expect(cut, plan.rows).toEqual([]);
    expect(
      [SPOTS.nearby, SPOTS.post, SPOTS.away].map((it) => cellsAt(plan, it).length),
      plan.rows,
    ).toEqual([3, 2, 1]);
    const strides = cellsAt(plan, SPOTS.post).map(({ x }) => Math.abs(x - cellAt("door").x));
    expect(Math.min(...strides), `the watch stands at the door:${plan.rows}`).toBeGreaterThan(6);
  }
});
