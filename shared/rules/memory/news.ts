export type Told = { kind: "sessionStarted"; number: number } | { kind: "sessionEnded"; number: number };

export type GameEvent = { type: "sessionStarted"; number: number } | { type: "sessionEnded"; number: number };
