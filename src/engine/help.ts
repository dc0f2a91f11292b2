export interface Help {
  /** A line for the main menu. */
  readonly about: string;
  /** In paragraphs. */
  readonly rules: readonly string[];
  /** The end of the last paragraph: how players are ranked, on their own and in a room's round. */
  readonly ranking?: { readonly alone: string; readonly inRoom: string };
}

export function rulesOf(
  { help: { rules, ranking } }: { readonly help: Help },
  inRoom: boolean,
): readonly string[] {
  return ranking ? rules.with(-1, `${rules.at(-1)} ${inRoom ? ranking.inRoom : ranking.alone}`) : rules;
}
