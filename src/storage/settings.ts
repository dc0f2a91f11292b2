import * as v from 'valibot';
import { MAX_DELAY } from '../text/delay';
import { Document, type Access } from './document';
import { personName, type Body, type Format } from './formats/format';
import type { StoredGame } from './formats/games';
import { folderOf, type Player } from './player';

export const THEMES = ['dark', 'light', 'high contrast', 'terminal'] as const;
export type ThemeName = (typeof THEMES)[number];

const delay = v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_DELAY));

// Every field has a default, so a new setting needs no new format version. The object is loose, so that
// settings which only a later release knows are carried along.
const common = v.looseObject({
  name: v.optional(personName, 'Player 1'),
  theme: v.optional(v.picklist(THEMES), 'dark'),
  mouse: v.optional(v.boolean(), true),
  reducedMotion: v.optional(v.boolean(), false),
  ascii: v.optional(v.boolean(), false),
  showOdds: v.optional(v.boolean(), true),
  watchable: v.optional(v.boolean(), true),
  /** The key of the main menu's item that was last chosen. */
  lastChosen: v.optional(v.string()),
});

/** The common settings. Each game reads its own fields from the same object, by its schema. */
export type Settings = Readonly<v.InferOutput<typeof common>>;

export const DEFAULT_SETTINGS: Settings = v.getDefaults(common);

/** Version 1 stored the terminal's theme as a flag beside `theme`. */
function mergeTheme({ terminalTheme, ...settings }: Body): Body {
  return terminalTheme === true ? { ...settings, theme: 'terminal' } : settings;
}

export function delaySetting(game: string): string {
  return `${game}Delay`;
}

export function settingsFormat(games: readonly StoredGame[]): Format<Settings> {
  const own = games.flatMap(({ name, schema }) =>
    Object.entries({ [delaySetting(name)]: v.optional(delay), ...schema.settings }),
  );
  return {
    name: 'settings',
    upgrades: [mergeTheme],
    schema: v.looseObject({ ...Object.fromEntries(own), ...common.entries }),
  };
}

export class SettingsFile {
  private readonly document: Document<Settings> | undefined;

  constructor(access: Access, player: Player, format: Format<Settings>) {
    if (!player.guest) this.document = new Document(access, `${folderOf(player)}/settings.json`, format);
  }

  async load(): Promise<Settings> {
    return (await this.document?.readOrReport()) ?? DEFAULT_SETTINGS;
  }

  /** Stores only what changed, so that another terminal's changes stay. */
  async change(changes: Partial<Settings>): Promise<void> {
    await this.document?.update((stored) => ({ ...DEFAULT_SETTINGS, ...stored, ...changes }));
  }
}
