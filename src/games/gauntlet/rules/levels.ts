export const LEVELS = ['beginner', 'intermediate', 'advanced'] as const;
export type Level = (typeof LEVELS)[number];

export const DAILY_LEVEL: Level = 'intermediate';

/** How many guards keep each prize, and the most that a plan may take. */
export const LEVEL_SIZES = {
  beginner: { guards: 5, limit: 3, prizes: { sword: 2, shield: 2, medicine: 1 } },
  intermediate: { guards: 7, limit: 4, prizes: { sword: 3, shield: 2, medicine: 2 } },
  advanced: { guards: 8, limit: 5, prizes: { sword: 3, shield: 3, medicine: 2 } },
} as const;
