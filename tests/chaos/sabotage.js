// Loaded into a server with --import, to show that the chaos test notices each kind of failure that it reports.
import { ViewerState } from "../../dist/server/colyseus/viewer-state.js";
import { Journal } from "../../dist/server/store/journal.js";

const { append } = Journal.prototype;
const { patchTo } = ViewerState.prototype;

const FAULTS = {
  /** Acknowledges a command, and stores it a while later. */
  hasty() {
    const waiting = new Set();
    Journal.prototype.append = async function (lease, row, name) {
      if (waiting.has(row.command_id) || (await this.hasAny(lease.table, [row.command_id]))) return false;
      waiting.add(row.command_id);
      setTimeout(() => append.call(this, lease, row, name).catch(() => undefined), 500);
      return true;
    };
  },
  /** Takes a command that is sent again for a new one. */
  forgetful() {
    Journal.prototype.append = async function (lease, row, name) {
      const again = { ...row, command_id: `${row.command_id}-${row.seq}` };
      return (await append.call(this, lease, row, name)) || append.call(this, lease, again, name);
    };
  },
  /** Tells no viewer of the session's record. */
  mute() {
    const none = {};
    ViewerState.prototype.patchTo = function (view) {
      return patchTo.call(this, { ...view, reels: none });
    };
  },
};

FAULTS[process.env.SABOTAGE]();
