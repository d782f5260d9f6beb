import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { attempt } from "../../../shared/engine/refusal.ts";
import { MAX_MAP_CELLS } from "../../../shared/engine/values.ts";
import { findGrid } from "../../../shared/map/uvtt/find-grid.ts";
import {
  type Grid,
  grid as gridShape,
  gridSize,
  guessGrid,
  MAX_CELL,
  MIN_CELL,
} from "../../../shared/map/uvtt/grid.ts";
import { checkCells } from "../../../shared/map/uvtt/limits.ts";
import { Field } from "../kit/fields.tsx";

/** The corner of a picture that is searched for a grid, in pixels a side. */
const SEARCHED = 2400;

function gridOn(picture: HTMLImageElement): Grid | null {
  const [width, height] = [Math.min(SEARCHED, picture.naturalWidth), Math.min(SEARCHED, picture.naturalHeight)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context?.drawImage(picture, 0, 0);
  return context && findGrid(context.getImageData(0, 0, width, height));
}

const wrapped = (offset: number, cell: number): number => Math.round((((offset % cell) + cell) % cell) * 10) / 10;

interface PaneProps {
  readonly picture: HTMLImageElement;
  readonly grid: Grid;
  readonly label: string;
  readonly area: readonly [x: number, y: number, width: number, height: number];
  onChange(grid: Grid): void;
}

function Pane({ picture, grid, label, area, onChange }: PaneProps): VNode {
  const { naturalWidth: width, naturalHeight: height } = picture;
  const lines = (from: number, to: number, draw: (at: number) => string): string =>
    Array.from({ length: Math.min(600, Math.floor((to - from) / grid.cell) + 1) }, (_, index) =>
      draw(from + index * grid.cell),
    ).join("");
  const slide = (event: PointerEvent): void => {
    const svg = event.currentTarget as SVGSVGElement;
    if (!svg.hasPointerCapture(event.pointerId)) return;
    const scale = svg.getScreenCTM()?.a ?? 1;
    onChange({ ...grid, left: grid.left + event.movementX / scale, top: grid.top + event.movementY / scale });
  };
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={area.join(" ")}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={slide}
    >
      <image href={picture.src} width={width} height={height} />
      <path
        d={lines(grid.left, width, (x) => `M${x} 0V${height}`) + lines(grid.top, height, (y) => `M0 ${y}H${width}`)}
      />
    </svg>
  );
}

export function LineUp({
  picture,
  file,
  onDone,
}: {
  picture: HTMLImageElement;
  file: string;
  onDone(grid: Grid): void;
}): VNode {
  const { naturalWidth: width, naturalHeight: height } = picture;
  const found = useMemo(() => gridOn(picture), [picture]);
  const [grid, setGrid] = useState(found ?? guessGrid(file, width, height));
  /** What was typed and makes no grid. It stays in its field until something is put right. */
  const [wrong, setWrong] = useState<{ label: string; text: string; why: string } | null>(null);
  const change = ({ cell, left, top }: Grid): boolean => {
    const next = gridShape.safeParse({ cell, left: wrapped(left, cell), top: wrapped(top, cell) });
    if (!next.success) return false;
    setGrid(next.data);
    setWrong(null);
    return true;
  };
  const [columns, rows] = gridSize(width, height, grid);
  const allowed = attempt(() => checkCells(columns, rows));
  const fault = wrong?.why ?? (allowed.ok ? null : allowed.reason);
  const near = Math.min(grid.cell * 3.5, width, height);
  const fewest = Math.ceil((width - grid.left) / MAX_CELL);
  const most = Math.min(MAX_MAP_CELLS, Math.floor((width - grid.left) / MIN_CELL));
  const pane = { picture, grid, onChange: change };
  const number = (
    label: string,
    value: number,
    step: number,
    to: (value: number) => Partial<Grid>,
    needs = "a number",
  ): VNode => (
    <Field label={label}>
      <input
        type="number"
        step={step}
        value={wrong?.label === label ? wrong.text : Math.round(value * 100) / 100}
        aria-invalid={wrong?.label === label}
        onChange={({ currentTarget: { value: text, valueAsNumber } }) => {
          if (!change({ ...grid, ...to(valueAsNumber) })) setWrong({ label, text, why: `${label} must be ${needs}.` });
        }}
      />
    </Field>
  );
  return (
    <>
      <p class="muted">
        {found ? "This grid was found on the picture." : "Say how many cells lie across the picture."} Drag to shift it.
      </p>
      <div class="scenes-panes">
        <Pane {...pane} label="The whole picture" area={[0, 0, width, height]} />
        <Pane
          {...pane}
          label="Its upper left, close up"
          area={[(width - near) * 0.2, (height - near) * 0.2, near, near]}
        />
        <Pane
          {...pane}
          label="Its lower right, close up"
          area={[(width - near) * 0.8, (height - near) * 0.8, near, near]}
        />
      </div>
      <div class="scenes-numbers">
        {number(
          "Cells across",
          columns,
          1,
          (across) => ({ cell: (width - grid.left) / across }),
          `from ${fewest} to ${most}`,
        )}
        {number("Pixels a cell", grid.cell, 0.05, (cell) => ({ cell }), `from ${MIN_CELL} to ${MAX_CELL}`)}
        {number("From the left", grid.left, 1, (left) => ({ left }))}
        {number("From the top", grid.top, 1, (top) => ({ top }))}
      </div>
      <div class="row wrap">
        <button type="button" class="small" onClick={() => change({ ...grid, cell: grid.cell * 2 })}>
          Twice as large
        </button>
        <button type="button" class="small" onClick={() => change({ ...grid, cell: grid.cell / 2 })}>
          Half as large
        </button>
        <p class={fault ? "grow error" : "grow muted"} role="status">
          {fault ?? `${columns}×${rows} cells`}
        </p>
        <button type="button" class="primary" disabled={fault !== null} onClick={() => onDone(grid)}>
          Import the map
        </button>
      </div>
    </>
  );
}
