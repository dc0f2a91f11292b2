import type { PacedGame } from '../../../engine/match/paced-game';
import type { Scene } from '../../../engine/step';
import { Log } from '../../../screen/widgets/text';
import { Widget } from '../../../screen/widgets/widget';
import { Arena } from '../../common/arena';
import type { Gallery } from '../../common/arena/gallery';
import { LOG_FROM_COLUMNS, Roster } from '../../common/arena/roster';
import { foeShown } from '../rules';
import { foesOf } from '../../common/puzzle/rules/puzzle';
import type { GauntletTypes } from '../schema';

const ROSTER_WIDTH = 44;

/** A try being shown as a battle. */
export class Showing extends Widget {
  private readonly arena: Arena;
  private readonly log = new Log({ parent: this, left: 0, bottom: 0 });
  private readonly roster = new Roster({ parent: this, right: 0, bottom: 0, title: 'Your plan' });

  constructor(parent: Widget, gallery: Gallery) {
    super({ parent });
    this.arena = new Arena(this, gallery);
  }

  update(game: PacedGame<GauntletTypes>, scene: Scene<GauntletTypes>): void {
    const { setup } = game.record;
    const fight = { hero: setup.puzzle.hero, enemy: foeShown(setup.puzzle, scene.position), scene };
    const height = this.arena.setFight(fight, game.definition.narrate(setup, scene));
    const { plan, fight: present, enemyHp } = scene.position;
    const foes = foesOf(setup.puzzle, plan);
    const beaten = present + Number(enemyHp === 0);
    const withLog = this.width >= LOG_FROM_COLUMNS;
    const width = withLog ? ROSTER_WIDTH : this.width;
    this.roster
      .place({ width, height })
      .setProgress({ total: foes.length, present, beaten }, (at) => foes[at]?.name);
    this.log
      .showIf(withLog)
      ?.place({ right: width, height })
      .setLines((most) => game.log(most, scene));
  }
}
