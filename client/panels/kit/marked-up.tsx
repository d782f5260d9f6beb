import { Marked, type MarkedToken, type Token, type Tokens } from "marked";
import { type ComponentChildren, h } from "preact";

const asText = (): undefined => undefined;

/** HTML, definitions of links, and lines that are only indented or underlined all stay as they were typed. */
const reader = new Marked({
  breaks: true,
  tokenizer: { html: asText, tag: asText, def: asText, code: asText, lheading: asText },
});

const SAFE_LINK = /^(https?:\/\/|mailto:)/i;
/** Quotations and lists within each other. What lies deeper stays as it was typed. */
const DEEPEST = 12;

/** A list that begins with a higher number is a run of years, as in a diary, and is not counted on. */
const LAST_START = 99;

const nodesOf = (tokens: readonly Token[], depth: number): ComponentChildren[] =>
  tokens.map((token) => (depth > DEEPEST ? token.raw : nodeOf(token as MarkedToken, depth + 1)));

function nodeOf(token: MarkedToken, depth: number): ComponentChildren {
  const inside = (of: { tokens?: Token[] }): ComponentChildren => nodesOf(of.tokens ?? [], depth);
  const row = (tag: "th" | "td", cells: Tokens.TableCell[]): ComponentChildren =>
    h("tr", null, ...cells.map((cell) => h(tag, null, inside(cell))));
  switch (token.type) {
    case "space":
      return null;
    case "br":
    case "hr":
      return h(token.type, null);
    case "strong":
    case "em":
    case "del":
    case "blockquote":
      return h(token.type, null, inside(token));
    case "paragraph":
      return <p>{inside(token)}</p>;
    case "heading":
      return <h4 data-depth={token.depth}>{inside(token)}</h4>;
    case "list": {
      if (Number(token.start) > LAST_START)
        return token.items.map((item) => h("p", null, /\d+[.)] /.exec(item.raw)?.[0], inside(item)));
      const items = token.items.map((item) => h("li", null, inside(item)));
      return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
    }
    case "table":
      return (
        <table>
          <thead>{row("th", token.header)}</thead>
          <tbody>{token.rows.map((cells) => row("td", cells))}</tbody>
        </table>
      );
    case "link":
      if (!SAFE_LINK.test(token.href)) return token.raw;
      return (
        <a href={token.href} title={token.href} target="_blank" rel="noopener noreferrer">
          {inside(token)}
        </a>
      );
    case "code":
      return <pre>{token.text}</pre>;
    case "codespan":
      return <code>{token.text}</code>;
    case "escape":
      return token.text;
    case "text":
      return token.tokens ? inside(token) : token.raw;
    default:
      return token.raw;
  }
}

/** Only the library's lexer is used, so no text ever becomes HTML. A picture stays as it was typed, and is not fetched. */
export function markedUp(text: string): ComponentChildren {
  try {
    return nodesOf(reader.lexer(text), 0);
  } catch {
    // Thousands of marks within each other overflow the lexer's stack.
    return <p>{text}</p>;
  }
}
