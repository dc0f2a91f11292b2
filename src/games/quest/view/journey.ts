import type { PacedGame } from '../../../engine/match/paced-game';
import type { Scene } from '../../../engine/step';
import type { Entry } from '../../../screen/widgets/text';
import { BoardLayout } from '../../common/widgets/board';
import { happening } from '../../common/widgets/captions';
import { foeAt } from '../rules/world';
import type { QuestTypes } from '../schema';
import { AheadPanel } from './ahead';
import { FOES_HEIGHT, FoesPanel } from './foes';
import { DICE_PANEL_HEIGHT, DicePanel, HERO_PANEL_HEIGHT, HeroPanel, type Choice } from './panels';

const FOES_TOP = HERO_PANEL_HEIGHT + DICE_PANEL_HEIGHT;
const LEAST_AHEAD = 4;

/** The board between fights, with as many panels beside it as fit. */
export class JourneyLayout extends BoardLayout {
  /** Where the foes do not fit beside the board, whether they are shown in place of the log. */
  foesWanted = false;
  private readonly hero = new HeroPanel({ parent: this.side, height: HERO_PANEL_HEIGHT });
  private readonly dice = new DicePanel({ parent: this.side, top: HERO_PANEL_HEIGHT });
  private readonly foes = new FoesPanel({ parent: this.side, top: FOES_TOP, title: 'Foes' });
  private readonly ahead = new AheadPanel({ parent: this.side, title: 'Ahead' });
  private readonly foesBelow = new FoesPanel({ parent: this, target: { name: 'f' } });

  get foesFit(): boolean {
    return !this.foes.hidden;
  }

  /** `advice` follows the log, and `status` is shown under the board while nothing happens there. */
  update(
    game: PacedGame<QuestTypes>,
    scene: Scene<QuestTypes>,
    { options, selected }: Choice,
    advice: readonly Entry[],
    status: Entry | undefined,
  ): void {
    const { board, name } = game.record.setup;
    const { tiles, caption, log } = this;
    const { position, events } = scene;
    const move = events.find((event) => event.type === 'move');
    const die = move ? position.dice.indexOf(move.die) : selected;
    const event = happening(scene);
    const foe = position.phase === 'fight' && foeAt(board, position.cell);
    const beaten = events[0]?.type === 'retreat';
    const reachable = options.flatMap(({ cell }) => cell ?? []);
    if (this.isOutdated(this.foesWanted)) this.layOut();
    tiles.setData([
      ...tiles.marks(reachable, die),
      ...tiles.tokens(position.cell, [['@', foe || beaten ? 'badFlash' : (event?.flash ?? 'tokenOne')]]),
    ]);
    tiles.setTargets(reachable, 'die', die);
    if (foe) caption.setData({ text: `${foe.name} attacks!`, tone: 'bad' });
    else if (beaten) caption.setData({ text: `Beaten! Back to cell ${position.cell}`, tone: 'bad' });
    else caption.setData(event ?? status ?? null);
    this.hero.setData({ name, ...position });
    this.dice.setData({ faces: position.turns === 0 ? [0, 0] : position.dice, options, selected: die });
    for (const foes of [this.foes, this.foesBelow]) if (!foes.hidden) foes.setHero(game.solution, position);
    if (!this.ahead.hidden) this.ahead.setPlace(board, position.cell);
    log.showIf(this.foesBelow.hidden)?.setLines((most) => [...game.log(most, scene), ...advice]);
  }

  override layOut(): void {
    super.layOut();
    const { side, log } = this;
    const spare = side.height - FOES_TOP;
    const wanted = spare >= 3 * FOES_HEIGHT ? 2 * FOES_HEIGHT - 3 : FOES_HEIGHT;
    const height = spare < wanted + LEAST_AHEAD ? spare : wanted;
    this.foes.showIf(spare >= FOES_HEIGHT)?.place({ height });
    this.ahead.showIf(spare > height)?.place({ top: FOES_TOP + height });
    this.dice.place({ height: this.foesFit ? DICE_PANEL_HEIGHT : side.height - HERO_PANEL_HEIGHT });
    this.foesBelow.showIf(this.foesWanted && !this.foesFit)?.place({ top: log.top, width: log.width });
  }
}
