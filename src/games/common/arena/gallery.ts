import type { Front } from '../../../engine/front';
import { spriteKey } from '../../../input/art-names';
import { unpack, type Picture } from '../../../input/picture';
import type { Portrait } from '../../../input/portraits';
import type { Art } from '../../../input/sprites';
import type { Cast, Enemy } from '../../../input/stats';
import type { Display } from '../../../screen/terminal/blessed';
import { portraitOf } from '../fight/portraits';
import type { Reward } from '../fight/rules';
import { BundledArt } from './bundled';
import { creatureOf } from './creature';
import { spriteOf, type Sprite } from './sprite';

export type Side = 'hero' | 'enemy';

/** Where a game's pictures come from. */
export interface ArtSources {
  /** A campaign's fighters, by which a bundled campaign's backdrop is found. */
  readonly cast?: Cast;
  readonly portraits?: readonly Portrait[];
  readonly art?: Art;
  /** A name in `assets/backdrops`. */
  readonly backdrop?: string;
  /** The bundled sprite that stands for a hero who bears the player's name. */
  readonly hero?: string;
}

/** Enough for the widest line-up. */
const SPRITES_KEPT = 64;

/** Decides how each fighter of one game looks. */
export class Gallery {
  private readonly bundled: BundledArt;
  private readonly sprites = new Map<string, Sprite | undefined>();
  private hasScene: boolean | undefined;
  private chosenBackdrop: Picture | undefined;

  constructor(
    { session }: Pick<Front, 'session'>,
    private readonly sources: ArtSources,
  ) {
    this.bundled = BundledArt.in(session.arcade.campaigns.assets);
  }

  /** Whether this game is drawn in pixels there, and not as portraits. */
  fits(display: Display): boolean {
    return display.showsPixels && (this.hasScene ??= !this.hasOnlyPortraits());
  }

  get backdrop(): Picture {
    const { art, cast, backdrop = 'default' } = this.sources;
    return (this.chosenBackdrop ??= art?.backdrop
      ? unpack(art.backdrop)
      : ((cast && this.bundled.backdropFor(cast)) ?? this.bundled.backdrop(backdrop)));
  }

  backdropNamed(name: string): Picture {
    return this.bundled.backdrop(name);
  }

  item(item: Reward): Picture {
    return this.bundled.item(item);
  }

  charm(name: string): Picture {
    return this.bundled.charm(name);
  }

  charmPortrait(name: string): readonly string[] {
    return this.bundled.charmPortrait(name);
  }

  prop(act: string): Picture {
    return this.bundled.prop(act);
  }

  actPortrait(act: string): readonly string[] {
    return this.bundled.actPortrait(act);
  }

  trinket(name: string): Picture {
    return this.bundled.trinket(name);
  }

  portrait(name: string, side: Side): readonly string[] {
    const { portraits = [], hero } = this.sources;
    const shown = (side === 'hero' && hero) || name;
    return portraitOf([...portraits, ...this.bundled.portraits(shown)], shown, side);
  }

  /** For a fighter as it began. Undefined where the campaign's author drew a portrait instead. */
  sprite(fighter: Enemy, side: Side): Sprite | undefined {
    const key = [side, fighter.hp, fighter.atk, fighter.def, fighter.name].join();
    if (!this.sprites.has(key)) {
      if (this.sprites.size >= SPRITES_KEPT) this.sprites.clear();
      const picture = this.pictureOf(fighter, side);
      this.sprites.set(key, picture && spriteOf(picture, side === 'enemy'));
    }
    return this.sprites.get(key);
  }

  hasOnlyPortraits(): boolean {
    const { art, portraits = [], cast } = this.sources;
    if (art) return art.sprites.length === 0 && !art.backdrop;
    // Portraits without `art` are a bundled campaign's, or from a save that is older than sprites.
    return portraits.length > 0 && cast !== undefined && !this.bundled.backdropFor(cast);
  }

  private pictureOf(fighter: Enemy, side: Side): Picture | undefined {
    const { art, portraits, hero } = this.sources;
    const key = spriteKey(fighter.name);
    const own = art?.sprites.find(({ name }) => name === key);
    if (own) return unpack(own);
    if (art && portraits?.some(({ name }) => name === fighter.name)) return undefined;
    return (
      this.bundled.sprite((side === 'hero' && hero) || fighter.name) ?? creatureOf(fighter, side === 'hero')
    );
  }
}
