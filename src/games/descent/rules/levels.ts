export const LEVELS = ['beginner', 'intermediate', 'advanced', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

export const LEVEL_TERMS: Readonly<Record<Level, { readonly lives: number; readonly hidesHealth: boolean }>> =
  {
    beginner: { lives: 4, hidesHealth: false },
    intermediate: { lives: 3, hidesHealth: false },
    advanced: { lives: 2, hidesHealth: false },
    expert: { lives: 2, hidesHealth: true },
  };
