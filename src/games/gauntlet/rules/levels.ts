export const LEVELS = ['beginner', 'intermediate', 'advanced', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** How many guards keep each prize, and the most that a plan may take. */
const SCALES = {
  beginner: { scale: 'beginner', guards: 5, limit: 3, prizes: { sword: 2, shield: 2, medicine: 1 } },
  intermediate: { scale: 'intermediate', guards: 7, limit: 4, prizes: { sword: 3, shield: 2, medicine: 2 } },
  advanced: { scale: 'advanced', guards: 8, limit: 5, prizes: { sword: 3, shield: 3, medicine: 2 } },
} as const;
export type Scale = keyof typeof SCALES;

/** What can be dealt: the levels, and the two weekday dailies. `traits` counts guards, and `level` is the nearest. */
export const KINDS = {
  beginner: { ...SCALES.beginner, traits: 0, level: 'beginner' },
  intermediate: { ...SCALES.intermediate, traits: 0, level: 'intermediate' },
  advanced: { ...SCALES.advanced, traits: 0, level: 'advanced' },
  expert: { ...SCALES.intermediate, traits: 4, level: 'expert' },
  'early-week': { ...SCALES.beginner, traits: 2, level: 'beginner' },
  midweek: { ...SCALES.intermediate, traits: 3, level: 'intermediate' },
} as const;
export type Kind = keyof typeof KINDS;
