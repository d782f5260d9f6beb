// Loaded into a server with --import, to show that the chaos test notices each kind of failure that it reports.
import { Mirror } from "../../dist/server/rooms/mirror.js";
import { Journal } from "../../dist/server/store/journal.js";

const { append } = Journal.prototype;
const { show } = Mirror.prototype;

const FAULTS = {
  /** Acknowledges a command, and stores it a while later. */
  hasty() {
    Journal.prototype.append = async function (...args) {
      setTimeout(() => append.apply(this, args).catch(() => undefined), 500);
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
  /** Never tells a viewer what became of a creature that they already see. */
  mute() {
    const first = new WeakMap();
    Mirror.prototype.show = function (pane, game, view, changes) {
      if (!first.has(pane)) first.set(pane, view.creatures);
      return show.call(this, pane, game, { ...view, creatures: first.get(pane) }, changes);
    };
  },
};

FAULTS[process.env.SABOTAGE]();
