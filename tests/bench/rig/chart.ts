import type { Sample } from "../compare.ts";

const PANELS: [keyof Sample, string, string][] = [
  ["cpu", "Server CPU a command", "µs"],
  ["bytes", "Bytes a viewer a command", "B"],
  ["p50", "Command to last viewer, median", "ms"],
  ["p99", "Command to last viewer, 99th percentile", "ms"],
];
const [WIDTH, LABEL, BAR, ROW] = [480, 190, 205, 24];

export const rounded = (value: number) =>
  Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 4 });

/** Four bar charts on linear scales from zero. Shorter is better in each. */
export function chartOf(results: Record<string, Sample>) {
  const rows = Object.entries(results);
  const height = 52 + rows.length * ROW;
  const panels = PANELS.map(([key, title, unit], index) => {
    const most = Math.max(...rows.map(([, sample]) => sample[key]));
    const bars = rows.map(([name, sample], row) => {
      const [y, length] = [40 + row * ROW, Math.max(1, Math.round((BAR * sample[key]) / most))];
      return `<text x="${LABEL - 8}" y="${y + 13}" text-anchor="end">${name}</text>
<rect x="${LABEL}" y="${y}" width="${length}" height="17" fill="${name === "Ossuary" ? "#f2b257" : "#6b6f7c"}"/>
<text x="${LABEL + length + 6}" y="${y + 13}">${rounded(sample[key])} ${unit}</text>`;
    });
    return `<g transform="translate(${(index % 2) * WIDTH} ${Math.floor(index / 2) * height})">
<text x="16" y="26" font-weight="bold" font-size="14">${title}</text>\n${bars.join("\n")}\n</g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${2 * WIDTH} ${2 * height}" font-family="sans-serif" font-size="12.5" fill="#ebe3d0">
<title>Ossuary beside its peers. Shorter is better.</title>
<rect width="100%" height="100%" fill="#14151a"/>\n${panels.join("\n")}\n</svg>\n`;
}
