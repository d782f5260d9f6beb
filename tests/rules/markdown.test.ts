import { type ComponentChildren, isValidElement } from "preact";
import { expect, test } from "vitest";
import { markedUp } from "../../client/panels/kit/marked-up.tsx";

/** Elements as `tag(…)`, so that they cannot be mistaken for text. */
function outline(node: ComponentChildren): string {
  if (Array.isArray(node)) return node.map(outline).join("");
  return isValidElement(node) ? `${node.type}(${outline(node.props.children)})` : String(node ?? "");
}

test.each([
  ["**a** and *b*\nc", "p(strong(a) and em(b)br()c)"],
  ["# A\n- b\n- c", "h4(A)ul(li(b)li(c))"],
  ["<img src=x onerror=alert(1)> &amp; <b>*a*</b>", "p(<img src=x onerror=alert(1)> &amp; <b>em(a)</b>)"],
  ["![a](https://pictures.example/a.png)", "p(![a](https://pictures.example/a.png))"],
  [
    "[a](javascript:alert(1)) [b](/api/tables) [c](https://c.example)",
    "p([a](javascript:alert(1)) [b](/api/tables) a(c))",
  ],
  ["1756. *Fever*\n1761. Floods", "p(1756. em(Fever))p(1761. Floods)"],
  ["[Odo]: dead", "p([Odo]: dead)"],
  ["2 * 3 * 4, snake_case_name", "p(2 * 3 * 4, snake_case_name)"],
])("Markdown: %j", (text, nodes) => expect(outline(markedUp(text))).toBe(nodes));

test("text that is all marks is still shown", () => {
  expect(outline(markedUp(`${">".repeat(7990)} the end`))).toContain("the end");
});
