import type { Played } from '../../../engine/round';
import type { DebriefView, PictureFront } from '../../../screen/game-view';
import type { Pen } from '../../../screen/pen';
import { fitsScenery, type Scenery, type Troupe } from '../../../screen/scenery';
import { captionRows } from '../../../screen/screens/debrief-slide';
import type { Box } from '../../../screen/terminal/blessed';
import { Frame } from '../../../screen/widgets/frame';
import { Caption, inTone, Lines } from '../../../screen/widgets/text';
import { Widget } from '../../../screen/widgets/widget';
import { Gallery } from '../../common/arena/gallery';
import { marchMoments } from '../../common/puzzle/pacing';
import { foesOf, type Plan, type SolvedPuzzle } from '../../common/puzzle/rules/puzzle';
import { TRAITS, type TraitName } from '../../common/puzzle/rules/traits';
import { fallsOf, figuresOf } from '../../common/puzzle/solver/figures';
import { fightsCompared, PlanComparison } from '../../common/puzzle/view/comparison';
import { Crowd, type Walk } from '../../common/puzzle/view/crowd';
import { GuardTable } from '../../common/puzzle/view/guards';
import { brief, TRAIT_STYLE, widest } from '../../common/puzzle/view/table';
import { CommonPlans, ScoreChart } from '../../common/puzzle/view/tally';
import { planText } from '../../common/puzzle/words';
import { describeTolls, heroAtBoss, sidesOf, type GauntletPage, type Rival } from '../debrief';
import { bestTry } from '../rules';
import type { GauntletSetup, GauntletTypes } from '../schema';
import { HeroGrid } from './hero-grid';

/** Slower than after a try, because a class has two marches to follow. */
const MARCH_FRAME_MS = 150;
const AT_BOSS_ROWS = 3;

/** The columns of one of so many panels side by side. */
function placeOf(side: number, sides: number, columns: number): { left: number; width: number } {
  const edge = (index: number): number => Math.floor((index * columns) / sides);
  return { left: edge(side), width: edge(side + 1) - edge(side) };
}

interface Readiness {
  readonly figures: Record<string, number>;
  /** The other plan's figures. A figure that beats the other's is picked out. */
  readonly other: Record<string, number>;
}

class AtBoss extends Frame<Readiness> {
  protected override paint(pen: Pen, { figures, other }: Readiness): void {
    let x = 0;
    for (const [name, value] of Object.entries(figures))
      x = pen.text(x, 0, `${name} ${brief(value)}`, value > other[name]! ? 'good' : 'plain') + 2;
  }
}

/** Each trait's rule, beside its name. */
class TraitRules extends Widget<readonly TraitName[]> {
  protected override paint(pen: Pen, traits: readonly TraitName[]): void {
    const name = widest(traits, 0) + 1;
    const left =
      (pen.width -
        name -
        1 -
        widest(
          traits.map((trait) => TRAITS[trait].rule),
          0,
        )) >>
      1;
    traits.forEach((trait, y) => {
      pen.textRight(left + name, y, `${trait}:`, TRAIT_STYLE);
      pen.text(left + name + 1, y, TRAITS[trait].rule);
    });
  }
}

export class GauntletDebrief implements DebriefView<GauntletTypes> {
  private readonly puzzle: SolvedPuzzle;
  private readonly troupe: Troupe;
  private readonly parts: Record<
    GauntletPage['kind'],
    Pick<Widget, 'width' | 'height'> & { showIf(shown: boolean): unknown }
  >;
  private readonly scenery: Scenery;
  private readonly guards: GuardTable;
  private readonly traits: TraitRules;
  private readonly scores: ScoreChart;
  private readonly plans: CommonPlans;
  private readonly sides: readonly { crowd: Crowd; grid: HeroGrid; tolls: Caption; atBoss: AtBoss }[];
  /** A campaign's own line, which the round held back. */
  private readonly about: string | undefined;
  private readonly moral: Lines;
  private readonly comparison: PlanComparison;

  constructor(parent: Box, front: PictureFront, { puzzle, campaign }: GauntletSetup) {
    const [table, heroes, why] = [new Widget({ parent }), new Widget({ parent }), new Widget({ parent })];
    const cast = { hero: puzzle.hero, enemies: [puzzle.boss, ...puzzle.guards.toReversed()] };
    const gallery = new Gallery(front, (this.troupe = { ...campaign, cast, backdrop: 'gauntlet' }));
    this.puzzle = puzzle;
    this.scenery = front.createScenery(table);
    this.guards = new GuardTable({ parent: table });
    this.traits = new TraitRules({ parent: table, bottom: 0 });
    this.scores = new ScoreChart({ parent });
    this.plans = new CommonPlans({ parent });
    this.about = campaign?.about;
    this.moral = new Lines({ parent: why, top: 0, align: 'center' });
    this.comparison = new PlanComparison({ parent: why });
    this.sides = Array.from({ length: 2 }, () => ({
      crowd: new Crowd({ parent: heroes }, gallery),
      grid: new HeroGrid({ parent: heroes }),
      tolls: new Caption({ parent: why, height: 1, align: 'center' }),
      atBoss: new AtBoss({ parent: why, bottom: 0, height: AT_BOSS_ROWS, title: 'Comes to the boss with' }),
    }));
    this.parts = { puzzle: table, scores: this.scores, plans: this.plans, heroes, why };
  }

  update(page: GauntletPage, ms: number, own: Played<GauntletTypes> | undefined): boolean {
    const { puzzle } = this;
    const ownTry = own && bestTry(own.position);
    for (const [kind, part] of Object.entries(this.parts)) part.showIf(kind === page.kind);
    if (page.kind === 'puzzle') this.updatePuzzle();
    if (page.kind === 'scores') this.scores.setScores(page.tally, ownTry?.score, 'Players, by score');
    if (page.kind === 'plans') this.plans.setPlans(puzzle, page.tally, ownTry?.plan);
    if (page.kind === 'why') this.updateWhy(page.rival);
    return page.kind === 'heroes' && this.march(page.rival, Math.floor(ms / MARCH_FRAME_MS));
  }

  private updatePuzzle(): void {
    const { puzzle, scenery } = this;
    const table = this.parts.puzzle;
    const traits = [...new Set([...puzzle.guards, puzzle.boss].flatMap(({ trait }) => trait ?? []))];
    const free = table.height - puzzle.guards.length - 3;
    const bottom = traits.length <= free ? traits.length : 0;
    const spare = free - bottom;
    const top = fitsScenery(scenery, spare) ? spare : 0;
    scenery
      .showIf(top > 0)
      ?.place({ height: top })
      .setSubject(this.troupe);
    this.traits
      .showIf(bottom > 0)
      ?.place({ height: bottom })
      .setData(traits);
    this.guards.place({ top, bottom }).setGuards(puzzle, []);
  }

  private updateWhy(rival: Rival | undefined): void {
    const { puzzle } = this;
    const { width, height } = this.parts.why;
    const plans = sidesOf(puzzle, rival).map(({ plan }) => plan);
    const figures = plans.map((plan) => heroAtBoss(puzzle, plan));
    const spare = height - fightsCompared(puzzle, rival?.plan) - 2;
    const bottom = AT_BOSS_ROWS <= spare ? AT_BOSS_ROWS : 0;
    const moral = this.about ? captionRows(this.moral.pen, this.about) : [];
    const top = bottom + moral.length <= spare ? moral.length : 0;
    this.moral
      .showIf(top > 0)
      ?.place({ height: top })
      .setData(inTone('good', moral));
    this.comparison.place({ top, bottom }).setPlans(puzzle, rival?.plan, rival?.title);
    this.sides.forEach(({ tolls, atBoss }, side) => {
      const [plan, place] = [plans[side], placeOf(side, plans.length, width)];
      tolls
        .showIf(plan)
        ?.place({ bottom, left: place.left + 1, width: place.width - 2 })
        .setData({ text: describeTolls(puzzle, plan!), tone: 'strong' });
      atBoss
        .showIf(bottom > 0 && plan)
        ?.place(place)
        .setData({ figures: figures[side]!, other: figures.at(side - 1)! });
    });
  }

  /** Returns whether either crowd is still on its way. */
  private march(rival: Rival | undefined, frame: number): boolean {
    const { puzzle } = this;
    const plans = sidesOf(puzzle, rival);
    const walkOf = (plan: Plan): Pick<Walk, 'foes' | 'falls'> => ({
      foes: foesOf(puzzle, plan).map(({ name }) => name),
      falls: fallsOf(figuresOf(puzzle, plan)),
    });
    const moving = this.sides.map(({ crowd, grid }, side) => {
      const shown = plans[side];
      // The crowds are in sight while they wait, so they make no entry.
      const moment = shown && marchMoments(shown.plan.length + 1).filter((each) => each >= 0)[frame];
      if (shown) {
        const walk = { marched: moment ?? shown.plan.length + 1, ...walkOf(shown.plan) };
        const place = placeOf(side, plans.length, this.parts.heroes.width);
        crowd.place(place).setData({ beside: rival && walkOf(plans.at(side - 1)!.plan), ...walk });
        grid.place(place).setData(walk);
        const title = `${shown.title}: ${planText(shown.plan)}`;
        grid.setTitle(title);
        // A crowd's road names only the foes that it has reached.
        const ahead = [title, planText(shown.plan)]
          .map((start) => `${start} · ${walk.foes.join(', ')}`)
          .find((text) => moment === 0 && crowd.pen.measure(text) <= crowd.pen.width - 4);
        crowd.setTitle(ahead ?? title);
      }
      crowd.showIf(shown && crowd.drawsEveryHero);
      grid.showIf(shown && !crowd.drawsEveryHero);
      return moment !== undefined;
    });
    return moving.includes(true);
  }
}
