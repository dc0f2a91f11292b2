/** A further page of a game's help, which explains each of some terms in a line. */
export interface Glossary {
  readonly title: string;
  readonly entries: readonly { readonly term: string; readonly text: string; readonly tip?: string }[];
}

export interface Help {
  /** A line for the main menu. */
  readonly about: string;
  /** In paragraphs. */
  readonly rules: readonly string[];
  /** The end of the last paragraph: how players are ranked, on their own and in a room's round. */
  readonly ranking?: { readonly alone: string; readonly inRoom: string };
  readonly glossaries?: readonly Glossary[];
}

export function rulesOf(
  { help: { rules, ranking } }: { readonly help: Help },
  inRoom: boolean,
): readonly string[] {
  return ranking ? rules.with(-1, `${rules.at(-1)} ${inRoom ? ranking.inRoom : ranking.alone}`) : rules;
}

/** All of a game's help, for a front end without pages. */
export function helpLines(game: { readonly help: Help }, inRoom: boolean): string[] {
  const glossaries = (game.help.glossaries ?? []).flatMap(({ title, entries }) => [
    `${title}.`,
    ...entries.map(({ term, text, tip }) => `${term}: ${text}${tip ? ` ${tip}` : ''}`),
  ]);
  return [...rulesOf(game, inRoom), ...glossaries];
}
