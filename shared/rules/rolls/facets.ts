export const MAX_INFLUENCE = 5;

export const FACETS = ["past", "present", "motivation"] as const;
export type Facet = (typeof FACETS)[number];
