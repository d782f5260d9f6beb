import { leaveOutTheme, restoreTheme, setPaused } from "./care.ts";
import { setRunsItself } from "./no-gm.ts";
import { dropSavePoint, makeSavePoint } from "./save-points.ts";
import { addSeat, admitSeat, editSeat, editTable, removeSeat, replaceLink, turnAllAway } from "./seating.ts";

export { kinds } from "./news.ts";
export { collections } from "./records.ts";

export const commands = {
  addSeat,
  admitSeat,
  dropSavePoint,
  editSeat,
  editTable,
  leaveOutTheme,
  makeSavePoint,
  removeSeat,
  replaceLink,
  turnAllAway,
  restoreTheme,
  setPaused,
  setRunsItself,
};
