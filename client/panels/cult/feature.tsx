import type { Feature } from "../kit/slots.tsx";

export const feature: Feature = {};
