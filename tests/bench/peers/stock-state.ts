import { schema, t } from "@colyseus/schema";
import { BuiltState } from "../rig/built.ts";

// Entries ride in the state, since messages of their own would cost it a second write to each socket.
export const Viewer = schema({ game: t.ref(BuiltState), news: t.string() }, "Viewer");

/** The stock room's state. Its clients have the class too, as ours do, and so need no description of it. */
export const stockState = (isPublic = false) =>
  schema({ viewers: isPublic ? t.map(Viewer) : t.map(Viewer).view() }, "StockState");
