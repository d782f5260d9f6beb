import { isPhone, shutDrawer } from "../kit/slots.tsx";

/** Shuts the drawer on a phone, where it covers the map. */
export function makeRoom(): void {
  if (isPhone()) shutDrawer();
}
