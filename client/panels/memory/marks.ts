import { useEffect, useState } from "preact/hooks";
import type { Mark } from "../../../shared/map/model.ts";
import { callApi } from "../../net/api.ts";
import { desk, isGm, notifyOf, scene, table } from "../../net/state.ts";

/** For the GM: the labels and notes on the maps that are not on screen, and so not in the view. */
export function useMarksElsewhere(): readonly Mark[] {
  const [marks, setMarks] = useState<readonly Mark[]>([]);
  const mayAsk = isGm.value && !desk.value.through;
  const here = scene.value;
  useEffect(() => {
    if (!mayAsk) return;
    callApi("/api/marks", table.value.token)
      .then((response) => response.json())
      .then(setMarks, notifyOf);
  }, [mayAsk, here]);
  return mayAsk ? marks.filter((mark) => mark.scene !== here) : [];
}
