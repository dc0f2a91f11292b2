import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { BACKDROP, keyOfFile, spriteKey } from '../../../input/art-names';
import type { Picture } from '../../../input/picture';
import type * as Png from '../../../input/png';
import { parsePortraits, type Portrait } from '../../../input/portraits';
import { Problems } from '../../../input/problems';
import type { Cast } from '../../../input/stats';
import type { Reward } from '../fight/rules';

const SHARED = new Map<string, BundledArt>();

/** The pictures in the package's `assets`. They are tiny, so each is read on the spot when first drawn, and kept. */
export class BundledArt {
  /** The file of each fighter's sprite, by its key. */
  private readonly sprites = new Map<string, string>();
  private readonly decoded = new Map<string, Picture>();
  private readonly drawn = new Map<string, Portrait[]>();

  static in(assets: string): BundledArt {
    const art = SHARED.get(assets) ?? new BundledArt(assets);
    SHARED.set(assets, art);
    return art;
  }

  private constructor(private readonly assets: string) {
    for (const folder of ['campaigns', 'sprites']) {
      for (const file of readdirSync(path.join(assets, folder), { recursive: true, encoding: 'utf8' })) {
        const key = keyOfFile(path.basename(file));
        if (key && key !== BACKDROP) this.sprites.set(key, path.join(folder, file));
      }
    }
  }

  sprite(name: string): Picture | undefined {
    const file = this.sprites.get(spriteKey(name));
    return file === undefined ? undefined : this.read(file);
  }

  /** The portrait that lies beside a fighter's sprite, if there is one. */
  portraits(name: string): readonly Portrait[] {
    const sprite = this.sprites.get(spriteKey(name));
    return sprite === undefined ? [] : this.portraitsIn(path.dirname(sprite), name);
  }

  /** As a card shows it. */
  charm(name: string): Picture {
    return this.read(`charms/${name}.png`);
  }

  charmPortrait(name: string): readonly string[] {
    return this.portraitsIn('charms', name)[0]?.art ?? [];
  }

  /** What a foe acts its trait out with. */
  prop(act: string): Picture {
    return this.read(`props/${act}.png`);
  }

  actPortrait(act: string): readonly string[] {
    return this.portraitsIn('props', act)[0]?.art ?? [];
  }

  /** A charm at the size at which a hero carries it. */
  trinket(name: string): Picture {
    return this.read(`trinkets/${name}.png`);
  }

  item(item: Reward): Picture {
    return this.read(`items/${item}.png`);
  }

  backdrop(name: string): Picture {
    return this.read(path.join('backdrops', `${name}.png`));
  }

  /** The backdrop of the bundled campaign that has both this hero and this last enemy. */
  backdropFor({ hero, enemies: [last = hero] }: Cast): Picture | undefined {
    const [one, other] = [hero, last].map(({ name }) =>
      path.dirname(this.sprites.get(spriteKey(name)) ?? ''),
    );
    return one === other && one?.startsWith('campaigns')
      ? this.read(path.join(one, `${BACKDROP}.png`))
      : undefined;
  }

  private portraitsIn(folder: string, name: string): readonly Portrait[] {
    const key = `${folder}/${name}`;
    const known = this.drawn.get(key);
    if (known) return known;
    const file = path.join(this.assets, folder, 'portraits.txt');
    const found = parsePortraits(readFileSync(file, 'utf8'), [name], new Problems(file));
    this.drawn.set(key, found);
    return found;
  }

  private read(file: string): Picture {
    const known = this.decoded.get(file);
    if (known) return known;
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- not at start-up, and a frame cannot wait
    const { decodePng } = require('../../../input/png') as typeof Png;
    const picture = decodePng(readFileSync(path.join(this.assets, file)));
    if (typeof picture === 'string') throw new Error(`${file}: ${picture}`);
    this.decoded.set(file, picture);
    return picture;
  }
}
