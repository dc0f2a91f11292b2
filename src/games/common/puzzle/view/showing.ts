import { Log, type Entry } from '../../../../screen/widgets/text';
import { Widget } from '../../../../screen/widgets/widget';
import { Arena } from '../../arena';
import type { Gallery } from '../../arena/gallery';
import { LOG_FROM_COLUMNS, Roster } from '../../arena/roster';
import type { ShowingScene } from '../deeds';
import { foesOf, type Puzzle } from '../rules/puzzle';
import { nameWithTrait } from '../words';
import { fightOf, threatLine } from './moment';

const ROSTER_WIDTH = 44;

/** One moment of a showing. */
export interface ShowingMoment {
  /** With the hero's charms, if there are any. */
  readonly puzzle: Puzzle;
  readonly scene: ShowingScene;
  /** The scene's own lines. */
  readonly story: readonly Entry[];
  readonly log: (most: number) => readonly Entry[];
  /** A name in `assets/backdrops`, in place of the gallery's. */
  readonly backdrop?: string;
  /** The width of `aside`. */
  readonly asideColumns?: number;
}

/** A plan being shown as a battle. */
export class ShowingView extends Widget {
  private readonly arena: Arena;
  private readonly log = new Log({ parent: this, left: 0, bottom: 0 });
  private readonly roster = new Roster({ parent: this, bottom: 0, title: 'The plan' });
  /** The room for a game's own panels: under the arena, on the right, and at least 5 rows high. */
  readonly aside = new Widget({ parent: this, right: 0, bottom: 0 });

  constructor(parent: Widget, gallery: Gallery) {
    super({ parent });
    this.arena = new Arena(this, gallery);
  }

  update({ puzzle, scene, story, log, backdrop, asideColumns: right = 0 }: ShowingMoment): void {
    const fight = { backdrop, ...fightOf(puzzle, scene) };
    const height = this.arena.setFight(fight, scene.threat ? [threatLine(fight, scene.threat)] : story);
    const { plan, fight: present, enemyHp } = scene.position;
    const foes = foesOf(puzzle, plan);
    const beaten = present + Number(enemyHp === 0);
    const withLog = this.width - right >= LOG_FROM_COLUMNS;
    const width = withLog ? ROSTER_WIDTH : this.width - right;
    this.aside.showIf(right)?.place({ width: right, height });
    this.roster
      .place({ right, width, height })
      .setProgress({ total: foes.length, present, beaten }, (at) =>
        withLog || !right ? nameWithTrait(foes[at]!) : foes[at]!.name,
      );
    this.log
      .showIf(withLog)
      ?.place({ right: right + width, height })
      .setLines(log);
  }
}
