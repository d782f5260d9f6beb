import { pino } from "pino";

/** JSON lines on stderr. Nothing logs a link, a message's contents or who sent it. */
export const log = pino({ level: process.env.OSSUARY_LOG ?? "info", base: null }, pino.destination(2));
