import sharp from "sharp";
import { expect, test } from "vitest";
import { drawFace } from "../../client/art/faces/draw.ts";
import { JAILERS, jailerOf } from "../../client/art/faces/jailers.ts";
import { svgOf } from "../../client/art/faces/svg.ts";
import { placeOf } from "../../client/panels/sound/places.ts";
import { SETTINGS } from "../../shared/content/settings.ts";
import { GM, SPECTATOR } from "../../shared/engine/viewer.ts";
import { choicesOf, makeFace, settingOf, traitsOf, withTraits } from "../../shared/faces/face.ts";
import { TRAITS } from "../../shared/faces/traits.ts";
import { BESTIARY } from "../../shared/rules/creatures/built-in.ts";
import { faceFor } from "../../shared/rules/creatures/face.ts";
import { who } from "../../shared/rules/creatures/witnesses.ts";
import { thresholdsOf } from "../../shared/rules/necromancer/goals.ts";
import { LocalTable } from "../support/local-table.ts";

function demo() {
  const table = new LocalTable("demo", 1);
  const named = (name: RegExp) => Object.values(table.game.creatures).filter((it) => name.test(it.name));
  const [odo, isaut] = [named(/Odo/)[0]!.id, named(/Isaut/)[0]!.id];
  return { table, named, odo, isaut, tom: table.player("Tom", odo), mira: table.player("Mira", isaut) };
}

test("every word of a face names one trait, changes the drawing, and leaves the other traits alone", () => {
  const words = Object.values(TRAITS).flat();
  expect(new Set(words).size).toBe(words.length);
  const plain = makeFace("a", { look: "man", hat: "bareheaded" });
  for (const trait of ["form", "age", "hat", "hair", "beard", "collar", "trinket", "ground", "mark"] as const) {
    const faces = TRAITS[trait].map((word) => withTraits(plain, { [trait]: word }));
    const drawn = faces.map((face) => svgOf(drawFace(face, "anywhere")));
    expect(new Set(drawn).size, trait).toBe(faces.length);
    expect(drawn.join(), trait).not.toMatch(/NaN|undefined/);
    for (const face of trait === "form" ? [] : faces)
      expect({ ...traitsOf(face, "cairo"), [trait]: 0 }).toEqual({ ...traitsOf(plain, "cairo"), [trait]: 0 });
  }
});

test.each(TRAITS.setting)("twenty strangers in %s differ at 40 pixels", async (setting) => {
  const tokens = await Promise.all(
    Array.from({ length: 20 }, (_, index) =>
      sharp(Buffer.from(svgOf(drawFace(makeFace(`c_${index}`), setting))))
        .resize(40, 40)
        .removeAlpha()
        .raw()
        .toBuffer(),
    ),
  );
  const unlike = (a: Buffer, b: Buffer) => a.filter((value, at) => Math.abs(value - b[at]!) > 20).length / a.length;
  const shares = tokens.flatMap((one, index) => tokens.slice(0, index).map((other) => unlike(one, other)));
  expect(Math.min(...shares)).toBeGreaterThan(0.1);
});

test("each ready setting dresses its own people", () => {
  const table = new LocalTable();
  expect(settingOf(table.view(SPECTATOR))).toBe("anywhere");
  for (const { map, start, charter } of SETTINGS) {
    table.gm({ type: "describeCult", start, ...charter });
    expect(settingOf(table.view(SPECTATOR))).toBe(map);
  }
});

test("each built-in creature has a face of its own, unless it was given an icon", () => {
  const { table, named, tom, odo } = demo();
  for (const entry of BESTIARY) expect(faceFor(entry), entry.id).not.toBe("");
  const ferals = named(/Feral/);
  expect(new Set(ferals.map(faceFor)).size).toBe(ferals.length);
  table.gm({ type: "editCreatures", creatures: [ferals[0]!.id], fields: { icon: "gi:rat" } });
  expect(faceFor(named(/Feral/)[0]!)).toBe("");
  table.send(tom, { type: "editNecromancer", creature: odo, age: "40" });
  expect(faceFor(table.game.profiles[odo]!)).toContain("kettle");
  table.send(tom, { type: "editNecromancer", creature: odo, icon: "gi:hood" });
  expect(faceFor(table.game.profiles[odo]!)).toBe("");
  expect(table.refusal(tom, { type: "editNecromancer", creature: odo, face: "a sombrero" })).toMatch(
    /no trait of a face/,
  );
});

test("each creature of the GM's own kind has a face of its own", () => {
  const { table, named } = demo();
  table.gm({ type: "saveBestiaryEntry", kind: null, entry: { ...BESTIARY[3]!, called: "Monk", face: "any cleric" } });
  table.gm({
    type: "placeCreatures",
    kind: Object.keys(table.game.bestiary)[0]!,
    scene: table.scene,
    count: 3,
    at: named(/Odo/)[0]!,
  });
  const faces = named(/Monk/).map(faceFor);
  expect(new Set(faces).size).toBe(3);
  expect(faces.map(choicesOf)).toEqual(Array(3).fill({ trade: "cleric" }));
});

test("N4 a face shows the mark only once it is described, and its player can neither hide nor feign one", () => {
  const { table, odo, tom, mira } = demo();
  const seen = () => table.view(mira).profiles[odo]!.face;
  const before = seen();
  table.send(tom, {
    type: "editNecromancer",
    creature: odo,
    face: withTraits(before, { mark: "marked", form: "liche" }),
  });
  table.gm({ type: "correctSheet", creature: odo, depravity: thresholdsOf(table.game).ghoul - 1 });
  expect([seen(), table.view(mira).creatures[odo]!.face]).toEqual([before, before]);
  table.send(tom, { type: "describeMark", creature: odo, mark: "Cold hands" });
  expect(seen()).toBe(`${before} marked`);
  table.send(tom, { type: "editNecromancer", creature: odo, face: "b" });
  expect(seen()).toBe("b marked");
  table.gm({ type: "correctSheet", creature: odo, marks: [] });
  expect(seen()).toBe("b");
});

test("T2 one who becomes a Ghoul has a Ghoul's face under their own hat, until it is undone", () => {
  const { table, named, odo } = demo();
  const before = table.game.profiles[odo]!.face;
  table.gm({ type: "correctSheet", creature: odo, depravity: thresholdsOf(table.game).ghoul });
  const all = [...named(/Odo/), table.game.profiles[odo]!, table.game.fates[odo]!];
  expect(all.map(({ face }) => choicesOf(face))).toMatchObject(Array(4).fill({ form: "talker", hat: "kettle" }));
  expect(table.undo().game.profiles[odo]!.face).toBe(before);
});

test("an entry gives no face to one whom its reader cannot see", () => {
  const { table, odo, mira } = demo();
  const lurker = table.creature("Lurker", { hidden: true, face: "secretseed feral" });
  table.arrange((play) =>
    play.tell({
      kind: "swayed",
      how: "aid",
      actor: who(play.get("creatures", lurker)),
      target: who(play.get("creatures", odo)),
    }),
  );
  expect(table.entries(GM).at(-1)?.actor?.face).toBe("secretseed feral");
  expect(table.entries(mira).at(-1)?.actor?.face).toBe("");
  expect(table.known(mira)).not.toContain("secretseed");
});

test("T5 the four Jailers are four figures", () => {
  const { table, named } = demo();
  table.gm({ type: "unleashJailers" }).gm({ type: "advanceJailers", step: table.game.veil.the.step });
  expect(named(/Turnkey|Warden|Tallyman|Bailiff/).map((it) => jailerOf(faceFor(it)))).toEqual(JAILERS);
});

test("a sting reaches those in its scene and nobody else, and only the GM plays one", () => {
  const { table, odo, tom, mira } = demo();
  const crypt = table.scene;
  table.gm({ type: "createScene", name: "Nave", backdrop: "chapel" });
  const nave = Object.values(table.game.scenes).find(({ name }) => name === "Nave")!;
  table.gm({ type: "sendToScene", scene: nave.id, creatures: [odo] });
  const intent = { type: "playSting", scene: nave.id, sting: "bell" } as const;
  expect(table.refusal(tom, intent)).not.toBeNull();
  table.gm(intent);
  const hears = [GM, tom, mira].map((viewer) => table.entries(viewer).some(({ kind }) => kind === "stingPlayed"));
  expect(hears).toEqual([true, true, false]);
  expect(placeOf(table.view(tom), nave)).toBe("chapel");
  expect(placeOf(table.view(mira), table.game.scenes[crypt]!)).toMatch(/crypt|sewer/);
});
