export type Told = never;

export type GameEvent = never;
