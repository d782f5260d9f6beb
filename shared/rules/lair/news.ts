/** "tried" is a door that turned out to be locked. */
export type DoorDeed = "open" | "shut" | "lock" | "unlock" | "tried";

export type Told = { kind: "doorUsed"; deed: DoorDeed } | { kind: "secretDoorFound" };

export type GameEvent = never;
