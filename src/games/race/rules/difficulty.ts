export const DIFFICULTIES = ['beginner', 'intermediate', 'advanced'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** How many may play the Caucus race at one keyboard. */
export const CROWD_SIZES = [3, 4, 5, 6, 7, 8] as const;
