import type { PacedGame } from '../../../engine/match/paced-game';
import type { Scene } from '../../../engine/step';
import { Log } from '../../../screen/widgets/text';
import { Widget } from '../../../screen/widgets/widget';
import { Arena } from '../../common/arena';
import type { Gallery } from '../../common/arena/gallery';
import { foeShown } from '../rules';
import type { GauntletTypes } from '../schema';

/** A try being shown as a battle. */
export class Showing extends Widget {
  private readonly arena: Arena;
  private readonly log = new Log({ parent: this, bottom: 0 });

  constructor(parent: Widget, gallery: Gallery) {
    super({ parent });
    this.arena = new Arena(this, gallery);
  }

  update(game: PacedGame<GauntletTypes>, scene: Scene<GauntletTypes>): void {
    const { setup } = game.record;
    const fight = { hero: setup.puzzle.hero, enemy: foeShown(setup.puzzle, scene.position), scene };
    const height = this.arena.setFight(fight, game.definition.narrate(setup, scene));
    this.log
      .showIf(height)
      ?.place({ height })
      .setLines((most) => game.log(most, scene));
  }
}
