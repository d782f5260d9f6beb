export type Told =
  | { kind: "pollOpened"; question: string }
  | { kind: "pollClosed"; question: string; tally: readonly { option: string; votes: number }[] };

export type GameEvent = never;
