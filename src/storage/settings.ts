import * as v from 'valibot';
import { DIFFICULTIES } from '../games/race/boards';
import { MAX_DELAY } from '../text/delay';
import { Document, type Access } from './document';
import type { Format } from './formats/format';
import { name } from './formats/setups';
import { folderOf, type Player } from './player';

export const THEMES = ['dark', 'light', 'high contrast'] as const;
export type ThemeName = (typeof THEMES)[number];

const delay = v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_DELAY));

// Every field has a default, so a new setting needs no new format version.
const schema = v.object({
  name: v.optional(name, 'Player 1'),
  secondName: v.optional(name, 'Player 2'),
  theme: v.optional(v.picklist(THEMES), 'dark'),
  reducedMotion: v.optional(v.boolean(), false),
  ascii: v.optional(v.boolean(), false),
  showOdds: v.optional(v.boolean(), true),
  watchable: v.optional(v.boolean(), true),
  raceDelay: v.optional(delay, 0.4),
  battleDelay: v.optional(delay, 1),
  questDelay: v.optional(delay, 0.4),
  difficulty: v.optional(v.picklist(DIFFICULTIES), 'intermediate'),
  knowsQuest: v.optional(v.boolean(), false),
});

export type Settings = Readonly<v.InferOutput<typeof schema>>;

export const DEFAULT_SETTINGS: Settings = v.getDefaults(schema);
export const SETTINGS_FORMAT: Format<Settings> = {
  name: 'settings',
  version: 1,
  // Settings that only a later release knows are carried along, not dropped.
  schema: v.looseObject(schema.entries),
};

export class SettingsFile {
  private readonly document: Document<Settings> | undefined;

  constructor(access: Access, player: Player) {
    if (!player.guest)
      this.document = new Document(access, `${folderOf(player)}/settings.json`, SETTINGS_FORMAT);
  }

  async load(): Promise<Settings> {
    return (await this.document?.readOrReport()) ?? DEFAULT_SETTINGS;
  }

  /** Stores only what changed, so that another terminal's changes stay. */
  async change(changes: Partial<Settings>): Promise<void> {
    await this.document?.update((stored) => ({ ...DEFAULT_SETTINGS, ...stored, ...changes }));
  }
}
