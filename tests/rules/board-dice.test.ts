import { describe, expect, test } from "vitest";
import { shellOf } from "../../client/board/dice/skin.ts";
import { solidOf, topNumber } from "../../client/board/dice/solids.ts";
import { tumblesOf } from "../../client/board/dice/tumble.ts";
import { cross, dot, lengthOf, minus, turned, type Vector } from "../../client/board/dice/vectors.ts";
import { chanceAt } from "../../client/board/maths.ts";
import { DIE_SIDES } from "../../shared/rules/talk/formula.ts";

describe.each([3, ...DIE_SIDES])("a d%i", (sides) => {
  const dice = Array.from({ length: sides }, (_, i) => ({ sides, face: i + 1 }));

  test("comes to rest on the table with the server's value level on top, for every face", () => {
    for (let seed = 0; seed < 10; seed++) {
      for (const { die, solid, at } of tumblesOf(dice, chanceAt(seed, 0))) {
        const { position, turn } = at(1);
        const heightOf = (direction: Vector) => turned(direction, turn)[1];
        expect(topNumber(solid, heightOf)).toBe(die.face);
        expect(Math.max(...solid.faces.map(({ normal }) => heightOf(normal)))).toBeCloseTo(1);
        expect(position[1] + Math.min(...solid.faces.flatMap(({ corners }) => corners.map(heightOf)))).toBeCloseTo(0);
      }
    }
  });

  test("has each number equally often, on a closed shell that faces outward", () => {
    const { faces, numbers } = solidOf({ sides, face: 1 });
    expect(faces).toHaveLength(sides === 3 ? 6 : sides);
    for (const { face } of dice) expect(numbers.filter((it) => it === face)).toHaveLength(faces.length / sides);

    const { vertices } = shellOf(faces);
    const corner = (i: number) => vertices.slice(i * 3, i * 3 + 3) as unknown as Vector;
    let gap: Vector = [0, 0, 0];
    for (let i = 0; i < vertices.length / 3; i += 3) {
      const area = cross(minus(corner(i + 1), corner(i)), minus(corner(i + 2), corner(i)));
      expect(dot(area, corner(i))).toBeGreaterThan(0);
      gap = minus(gap, area);
    }
    expect(lengthOf(gap)).toBeCloseTo(0);
  });
});

test("each face of a die is skinned with the square of the sheet that bears its number", () => {
  for (const sides of DIE_SIDES) {
    const { faces } = solidOf({ sides, face: 1 });
    const { normals, uvs } = shellOf(faces);
    const squares = faces.map(() => new Set<number>());
    for (let i = 0; i < uvs.length / 2; i += 3) {
      const middle = (axis: number) => (uvs[i * 2 + axis]! + uvs[i * 2 + 2 + axis]! + uvs[i * 2 + 4 + axis]!) / 3;
      const square = Math.floor(middle(1) * 5) * 5 + Math.floor(middle(0) * 5);
      const face = faces.findIndex(({ normal }) => dot(normal, normals.slice(i * 3, i * 3 + 3) as never) > 0.999);
      if (square < 20) squares[face]!.add(square);
    }
    expect(squares.map((set) => [...set])).toEqual(faces.map((_, i) => [i]));
  }
});
