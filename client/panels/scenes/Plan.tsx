import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Blueprint, LairMap } from "../../../shared/map/model.ts";
import { callApi } from "../../net/api.ts";
import { table } from "../../net/state.ts";
import { Icon } from "../kit/Icon.tsx";
import { thumbnailOf } from "../lair/thumbnail.ts";

/** A plan of more cells would be slow to draw, and a blur at this size. */
const MOST_CELLS_PLANNED = 100 * 100;

/** It stands in while the plan is fetched again, since the map may have been edited. */
const lastDrawn = new WeakMap<LairMap, string>();

/** A map's thumbnail. The view holds only the map on screen, so each is fetched as it scrolls into sight. */
export function Plan({ of }: { of: LairMap }): VNode {
  const place = useRef<HTMLSpanElement>(null);
  const [, setDrawn] = useState<string>();
  useEffect(() => {
    if (of.width * of.height > MOST_CELLS_PLANNED) return;
    async function draw(): Promise<void> {
      const plan = (await (await callApi(`/api/maps/${of.id}/plan`, table.value.token)).json()) as Blueprint;
      lastDrawn.set(of, thumbnailOf(plan));
      setDrawn(lastDrawn.get(of));
    }
    const sight = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      sight.disconnect();
      // The icon stays if the server is out of reach.
      draw().catch(() => undefined);
    });
    sight.observe(place.current?.parentElement as HTMLElement);
    return () => sight.disconnect();
  }, [of]);
  const url = lastDrawn.get(of);
  return (
    <span ref={place} class="scenes-thumb">
      {url ? <img class="scenes-plan" src={url} alt="" decoding="async" /> : <Icon name="gi:treasure-map" />}
    </span>
  );
}
