import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PROPS, type PropKind } from "../../../shared/map/model.ts";
import type { Brush } from "../../board/brush.ts";
import { paintProps } from "../../board/map/props/index.ts";

const PIXELS = 96;

/** A prop as the board paints it. */
export function PropPicture({ kind }: { kind: PropKind }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const brush = canvas.current?.getContext("2d") as Brush;
    const detail = PIXELS / (Math.max(...PROPS[kind].size) + 0.1);
    brush.setTransform(detail, 0, 0, detail, PIXELS / 2, PIXELS / 2);
    paintProps(brush, [{ kind, x: 0, y: 0, turn: 0 }], detail);
  }, [kind]);
  return <canvas key={kind} ref={canvas} width={PIXELS} height={PIXELS} />;
}
