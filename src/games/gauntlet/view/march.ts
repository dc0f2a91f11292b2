import { Frame } from '../../../screen/widgets/frame';
import type { Entry } from '../../../screen/widgets/text';
import { Widget } from '../../../screen/widgets/widget';
import type { Gallery } from '../../common/arena/gallery';
import { foesOf, TRIES } from '../../common/puzzle/rules/puzzle';
import { fallsOf, figuresOf } from '../../common/puzzle/solver/figures';
import { Crowd } from '../../common/puzzle/view/crowd';
import { Notes } from '../../common/puzzle/view/notes';
import type { GauntletSetup, GauntletTypes } from '../schema';
import { TRIES_WIDTH, TriesTable } from './tries';

/** A hundred heroes walk the plan that was tried, and fall in their exact shares. */
export class March extends Widget {
  private readonly crowd: Crowd;
  private readonly verdict = new Frame({
    parent: this,
    left: 0,
    right: TRIES_WIDTH,
    bottom: 0,
    height: TRIES + 2,
  });
  private readonly notes = new Notes({ parent: this.verdict });
  private readonly tries = new TriesTable({
    parent: this,
    right: 0,
    width: TRIES_WIDTH,
    bottom: 0,
    height: TRIES + 2,
  });

  constructor(parent: Widget, gallery: Gallery) {
    super({ parent });
    const title = 'A hundred heroes walk the plan';
    this.crowd = new Crowd({ parent: this, bottom: TRIES + 2, title, target: { name: 'enter' } }, gallery);
  }

  update(setup: GauntletSetup, position: GauntletTypes['position'], notes: readonly Entry[]): void {
    const foes = foesOf(setup.puzzle, position.plan);
    this.crowd.setData({
      foes: foes.map(({ name }) => name),
      falls: fallsOf(figuresOf(setup.puzzle, position.plan)),
      marched: position.marched ?? foes.length,
      fighters: [...foes, setup.puzzle.hero],
    });
    this.notes.setData(notes);
    this.tries.setTries(setup, position);
  }
}
