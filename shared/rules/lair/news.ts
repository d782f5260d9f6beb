import * as z from "zod";

/** "tried" is a door that turned out to be locked. */
const deed = z.enum(["open", "shut", "lock", "unlock", "tried"]);
export type DoorDeed = z.infer<typeof deed>;

export const kinds = {
  doorUsed: { deed },
  secretDoorFound: {},
};
