import { within } from '../../../engine/clock';
import { PLAIN_ODDS_WAIT_MS } from '../../../engine/front';
import type { Item, Menu } from '../../../engine/menu';
import { describeEstimate } from '../../../engine/odds/tracker';
import { capitalised, grouped, percent } from '../../../text/format';
import { statLine } from '../../common/fight/narration';
import type { Verdict } from '../../entry';
import { typedValue, usualValue } from './cells';
import { askToLeave, askToTune, save } from './dialogs';
import {
  columnsOf,
  fighterAt,
  guardAt,
  labelOf,
  withEnemyAfter,
  withEnemyMoved,
  withoutEnemy,
  withValue,
  type Column,
  type Draft,
} from './draft';
import { columnLines } from './matchup';
import type { Workshop } from './workshop';

function describeVerdict(title: string, verdict: Verdict | undefined): string {
  if (!verdict) return `As a ${title}: not worked out yet.`;
  const { best, remark } = verdict;
  return `As a ${title}${best ? `, ${best.how} wins ${percent(best.chance, 1)}.` : ':'} ${remark.text}`;
}

/** "guard 2, HP 9, ATK 4, DEF 1, prize sword, twin". */
function describeEnemy(draft: Draft, row: number): string {
  const [enemy, guard] = [draft.enemies[row - 1]!, guardAt(draft, row)];
  const prize = guard > 0 && (enemy.prize || usualValue(draft, row, 'prize') || 'missing');
  const parts = [
    guard > 0 ? `guard ${grouped(guard)}` : 'the boss',
    statLine(enemy),
    prize && `prize ${prize}`,
    enemy.trait,
  ];
  return parts.filter(Boolean).join(', ');
}

function cellItem(workshop: Workshop, row: number, column: Column): Item {
  const { draft } = workshop;
  const text = String(fighterAt(draft, row)[column]) || usualValue(draft, row, column) || 'none';
  const accept = (typed: string): string | undefined => {
    const read = typedValue(column, typed);
    if ('problem' in read) return read.problem;
    return void workshop.change(withValue(workshop.draft, row, column, read.value));
  };
  const about = columnLines(draft, row, column)?.map((line) => line.text);
  return { label: labelOf(column), value: text, about, field: { text, accept } };
}

async function surveyed({
  forecast,
  draft,
  front,
  puzzleTitle,
}: Workshop): Promise<{ win: string; asPuzzle: string; past: (row: number) => string }> {
  forecast.follow(draft);
  await within(front.session.clock, PLAIN_ODDS_WAIT_MS, forecast.surveyed);
  const survey = forecast.fresh ? forecast.survey : undefined;
  const told = (chance = 0): string => (survey ? describeEstimate({ ...survey, chance }, 1) : 'unknown');
  return {
    win: `Chance to win: ${told(survey?.chance)}.`,
    asPuzzle: describeVerdict(puzzleTitle, forecast.freshVerdict ? forecast.verdict : undefined),
    past: (row: number) => told(survey?.beats[row - 1]),
  };
}

function fighterMenu(workshop: Workshop, firstRow: number): Menu {
  let row = firstRow;
  const move = (typed: string): string | undefined => {
    const { length } = workshop.draft.enemies;
    const to = /^\s*\d+\s*$/.test(typed) ? Number(typed) : 0;
    if (to < 1 || to > length) return `A place is a number from 1 to ${grouped(length)}.`;
    workshop.change(withEnemyMoved(workshop.draft, row, to));
    row = to;
    return undefined;
  };
  return {
    async page() {
      const fighter = fighterAt(workshop.draft, row);
      const items = columnsOf(row)
        .filter((column) => column !== 'limit')
        .map((column) => cellItem(workshop, row, column));
      if (row > 0)
        items.push({ label: 'Place', value: String(row), field: { text: String(row), accept: move } });
      const { win, asPuzzle } = await surveyed(workshop);
      return { title: fighter.name, intro: [win, asPuzzle], items };
    },
  };
}

/** The workshop as numbered lists, for plain mode. */
export function plainWorkshop(workshop: Workshop): Menu {
  const { front } = workshop;
  const edit = (row: number): Promise<void> => front.open(fighterMenu(workshop, row));
  const add = (): Promise<void> => {
    workshop.change(withEnemyAfter(workshop.draft, workshop.draft.enemies.length));
    return edit(workshop.draft.enemies.length);
  };
  const menu: Menu = {
    outlastsGames: true,
    watch: () => () => workshop.close(),
    async page() {
      await workshop.discardTrials();
      const { draft, source } = workshop;
      const { win, asPuzzle, past } = await surveyed(workshop);
      const enemies = draft.enemies.map((enemy, index): Item => {
        const row = index + 1;
        return {
          label: enemy.name,
          value: describeEnemy(draft, row),
          about: [`Chance to get past: ${past(row)}.`],
          choose: () => edit(row),
          discard: draft.enemies.length > 1 ? () => workshop.change(withoutEnemy(draft, row)) : undefined,
        };
      });
      return {
        title: `Workshop: ${source.campaign.title}`,
        intro: [
          `${win}${workshop.unsaved ? ' Not saved.' : ''} The hero comes first, then the enemies in fighting order.`,
          asPuzzle,
        ],
        items: [
          { label: draft.hero.name, value: statLine(draft.hero), choose: () => edit(0) },
          ...enemies,
          { label: 'Add an enemy', choose: add },
          cellItem(workshop, 0, 'limit'),
          { label: 'Tune', choose: () => askToTune(workshop) },
          { label: 'Undo', choose: () => workshop.undo() },
          { label: 'Redo', choose: () => workshop.redo() },
          ...workshop.games.map((game) => ({
            label: capitalised(game.label),
            choose: () => workshop.play(game),
          })),
          { label: 'Save', choose: () => save(workshop) },
          { label: 'Leave', choose: () => askToLeave(workshop, () => front.close(menu)) },
        ],
      };
    },
  };
  return menu;
}
