// Fails if the page's code uses something that one of its oldest browsers lacks, by MDN's data. The bundler lowers
// only syntax. A call through `?.()`, such as `element.togglePopover?.()`, is taken to do without.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative } from "node:path";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import type { Node } from "typescript/ast";
import { isCallExpression, isIdentifier } from "typescript/ast/is";
import { API } from "typescript/sync";
import { BROWSERS } from "../bin/browsers.ts";

const ROOT = join(import.meta.dirname, "..");
const data: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** A browser that ignores these loses only polish or speed. */
const POLISH = new Set([
  "text-wrap",
  "scrollbar-color",
  "scrollbar-width",
  "scrollbar-gutter",
  "accent-color",
  "field-sizing",
  "automationRate",
  // `@property` only keeps one value from being inherited, which saves restyling.
  "property",
]);

/** The first of our browsers that lacks a feature. The bundler adds the prefixes that styles need. */
function lacking(feature: Identifier | undefined, mayBePrefixed = false): string | undefined {
  const support = feature?.__compat?.support;
  const [name, version] =
    Object.entries(BROWSERS).find(([browser, oldest]) => {
      const statements = [support?.[browser as keyof typeof BROWSERS] ?? []].flat();
      const holds = statements.some(
        ({ version_added: added, version_removed: removed, flags, prefix, alternative_name: other }) =>
          !flags &&
          (mayBePrefixed || !(prefix ?? other)) &&
          Number(String(added).replace("≤", "")) <= Number(oldest) &&
          !(Number(removed) <= Number(oldest)),
      );
      return support && !holds;
    }) ?? [];
  return name && `${name} ${version}`;
}

const OWNERS: Record<string, Identifier> = {
  ...data.api,
  ...data.javascript.builtins,
  ...data.javascript.builtins!.Intl,
};
const memberOf = (owner: Identifier | undefined, name: string): Identifier[] =>
  [name, `${name}_static`].flatMap((key) => (owner && Object.hasOwn(owner, key) ? owner[key]! : []));

/** The names that are worth asking the compiler about. */
const DOUBTFUL = new Set(
  [OWNERS, ...Object.values(OWNERS)].flatMap((owner) =>
    Object.entries(owner).flatMap(([name, feature]) => (lacking(feature) ? name.replace(/_static$/, "") : [])),
  ),
);

/** TypeScript splits some of MDN's interfaces into parts with names of their own. Then any owner that has it will do. */
function featuresOf(owner: string | undefined, name: string): Identifier[] {
  if (!owner) return OWNERS[name] ? [OWNERS[name]] : [...memberOf(OWNERS.Window, name)];
  const exact = OWNERS[owner.replace(/^Readonly|Constructor$/g, "")];
  return (exact ? [exact] : Object.values(OWNERS)).flatMap((it) => memberOf(it, name));
}

function inScripts(): string[] {
  const api = new API({ cwd: ROOT });
  const [{ program, checker }] = api.createSnapshot({ openProjects: [join(ROOT, "tsconfig.json")] }).getProjects();
  const faults: string[] = [];
  for (const path of program.getSourceFileNames().filter((it) => /^(client|shared)\b/.test(relative(ROOT, it)))) {
    const file = program.getSourceFile(path)!;
    const check = (node: Node): void => {
      node.forEachChild(check);
      if (!isIdentifier(node) || !DOUBTFUL.has(node.text) || POLISH.has(node.text)) return;
      const call = node.parent.parent;
      if (isCallExpression(call) && call.questionDotToken && call.expression === node.parent) return;
      const symbol = checker.getSymbolAtLocation(node);
      if (!symbol?.declarations.some((it) => /\/lib\.[\w.]+\.d\.ts$/.test(it.path))) return;
      const lacks = featuresOf(symbol.getParent()?.name, node.text).map((it) => lacking(it));
      if (lacks.length === 0 || lacks.includes(undefined)) return;
      const line = file.text.slice(0, node.end).split("\n").length;
      faults.push(`${relative(ROOT, path)}:${line}: ${lacks[0]} has no ${node.text}`);
    };
    check(file);
  }
  api.close();
  return faults;
}

function inStyles(): string[] {
  const { properties, selectors, types, "at-rules": rules } = data.css;
  const kinds = [
    [/^\s+([a-z][a-z-]+): /g, properties],
    [/:([a-z][a-z-]+)/g, selectors],
    [/@([a-z-]+)/g, rules],
    [/([a-z-]+)\(/g, { ...types, ...types?.color }],
  ] as const;
  const files = readdirSync(join(ROOT, "client"), { recursive: true, encoding: "utf8" });
  return files
    .filter((file) => file.endsWith(".css"))
    .flatMap((file) =>
      readFileSync(join(ROOT, "client", file), "utf8")
        .split("\n")
        .flatMap((text, index) =>
          kinds.flatMap(([pattern, known]) =>
            [...text.matchAll(pattern)].flatMap(([, name = ""]) => {
              const lacks = !POLISH.has(name) && lacking(known?.[name], true);
              return lacks ? `client/${file}:${index + 1}: ${lacks} has no ${name}` : [];
            }),
          ),
        ),
    );
}

const faults = [...inScripts(), ...inStyles()];
console.log(faults.join("\n") || "The page keeps to its oldest browsers.");
process.exitCode = faults.length > 0 ? 1 : 0;
