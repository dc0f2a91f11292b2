import type { Played } from '../../../engine/round';
import type { DebriefView, PictureFront } from '../../../screen/game-view';
import { fitsScenery, type Scenery, type Troupe } from '../../../screen/scenery';
import type { Box } from '../../../screen/terminal/blessed';
import { Widget } from '../../../screen/widgets/widget';
import { Gallery } from '../../common/arena/gallery';
import { marchMoments } from '../../common/puzzle/pacing';
import { foesOf, type Plan, type SolvedPuzzle } from '../../common/puzzle/rules/puzzle';
import { fallsOf, figuresOf } from '../../common/puzzle/solver/figures';
import { PlanComparison } from '../../common/puzzle/view/comparison';
import { Crowd, type Walk } from '../../common/puzzle/view/crowd';
import { GuardTable } from '../../common/puzzle/view/guards';
import { CommonPlans, ScoreChart } from '../../common/puzzle/view/tally';
import { planText } from '../../common/puzzle/words';
import type { GauntletPage, Rival } from '../debrief';
import { bestTry } from '../rules';
import type { GauntletSetup, GauntletTypes } from '../schema';

/** Slower than after a try, because a class has two marches to follow. */
const MARCH_FRAME_MS = 150;

export class GauntletDebrief implements DebriefView<GauntletTypes> {
  private readonly puzzle: SolvedPuzzle;
  private readonly troupe: Troupe;
  private readonly parts: Record<
    GauntletPage['kind'],
    Pick<Widget, 'width' | 'height'> & { showIf(shown: boolean): unknown }
  >;
  private readonly scenery: Scenery;
  private readonly guards: GuardTable;
  private readonly scores: ScoreChart;
  private readonly plans: CommonPlans;
  private readonly crowds: readonly [rival: Crowd, best: Crowd];
  private readonly comparison: PlanComparison;

  constructor(parent: Box, front: PictureFront, { puzzle, campaign }: GauntletSetup) {
    const [table, heroes] = [new Widget({ parent }), new Widget({ parent })];
    const cast = { hero: puzzle.hero, enemies: [puzzle.boss, ...puzzle.guards.toReversed()] };
    const gallery = new Gallery(front, (this.troupe = { ...campaign, cast, backdrop: 'gauntlet' }));
    this.puzzle = puzzle;
    this.scenery = front.createScenery(table);
    this.guards = new GuardTable({ parent: table });
    this.scores = new ScoreChart({ parent });
    this.plans = new CommonPlans({ parent });
    this.crowds = [new Crowd({ parent: heroes, left: 0 }, gallery), new Crowd({ parent: heroes }, gallery)];
    this.comparison = new PlanComparison({ parent });
    this.parts = { puzzle: table, scores: this.scores, plans: this.plans, heroes, why: this.comparison };
  }

  update(page: GauntletPage, ms: number, own: Played<GauntletTypes> | undefined): boolean {
    const { puzzle } = this;
    const ownTry = own && bestTry(own.position);
    for (const [kind, part] of Object.entries(this.parts)) part.showIf(kind === page.kind);
    if (page.kind === 'puzzle') this.updatePuzzle();
    if (page.kind === 'scores') this.scores.setScores(page.tally, ownTry?.score, 'Players, by score');
    if (page.kind === 'plans') this.plans.setPlans(puzzle, page.tally, ownTry?.plan);
    if (page.kind === 'why') this.comparison.setPlans(puzzle, page.rival?.plan, page.rival?.title);
    return page.kind === 'heroes' && this.march(page.rival, Math.floor(ms / MARCH_FRAME_MS));
  }

  private updatePuzzle(): void {
    const { puzzle, scenery } = this;
    const table = this.parts.puzzle;
    const spare = table.height - puzzle.guards.length - 3;
    const top = fitsScenery(scenery, spare) ? spare : 0;
    scenery
      .showIf(top > 0)
      ?.place({ height: top })
      .setSubject(this.troupe);
    this.guards.place({ top }).setGuards(puzzle, [], undefined);
  }

  /** Returns whether either crowd is still on its way. */
  private march(rival: Rival | undefined, frame: number): boolean {
    const { puzzle, crowds } = this;
    const half = rival ? this.parts.heroes.width >> 1 : 0;
    const walkOf = (plan: Plan): Pick<Walk, 'foes' | 'falls'> => ({
      foes: foesOf(puzzle, plan).map(({ name }) => name),
      falls: fallsOf(figuresOf(puzzle, plan)),
    });
    const show = (crowd: Crowd, { title, plan }: Rival, other: Plan | undefined): boolean => {
      const moment = marchMoments(plan.length + 1)[frame];
      crowd.setTitle(`${title}: ${planText(plan)}`);
      crowd.setData({ marched: moment ?? plan.length + 1, beside: other && walkOf(other), ...walkOf(plan) });
      return moment !== undefined;
    };
    crowds[0].showIf(rival);
    const best = { title: 'A best plan', plan: puzzle.bestPlan };
    return [
      rival && show(crowds[0].place({ width: half }), rival, best.plan),
      show(crowds[1].place({ left: half }), best, rival?.plan),
    ].some(Boolean);
  }
}
