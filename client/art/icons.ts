import type { Icon } from "../../shared/engine/values.ts";

export const iconUrl = (name: Icon): string => `/icons/${name.slice("gi:".length)}.svg`;
