export type Told = never;

export type GameEvent = { type: "timePassed"; from: number; to: number };
