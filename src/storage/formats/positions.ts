import * as v from 'valibot';
import { BATTLE_PHASES, BATTLE_RESULTS, type BattlePosition } from '../../games/battle/rules';
import { EXIT_CELL } from '../../games/common/board/board';
import { DIE_SIDES } from '../../games/common/board/moves';
import { QUEST_PHASES, type QuestPosition } from '../../games/quest/rules';
import { MAX_CARRIED } from '../../games/quest/world';
import type { RacePosition } from '../../games/race/rules';
import { whole } from './format';

const cell = whole(0, EXIT_CELL);
const seat = v.picklist([0, 1]);
const runner = v.object({ cell, lives: whole(), steps: whole(), turns: whole() });
const fight = {
  hp: whole(),
  atk: whole(),
  def: whole(),
  med: whole(),
  enemyHp: whole(),
  heroTurn: v.boolean(),
};

export const racePosition: v.GenericSchema<unknown, RacePosition> = v.object({
  runners: v.strictTuple([runner, runner]),
  next: seat,
  result: v.nullable(v.object({ winner: seat, reason: v.picklist(['exit', 'no-lives']) })),
});

export const battlePosition: v.GenericSchema<unknown, BattlePosition> = v.object({
  ...fight,
  phase: v.picklist(BATTLE_PHASES),
  defeated: whole(),
  turns: whole(),
  heroAttacks: whole(),
  damageDealt: whole(0, Number.MAX_VALUE),
  result: v.nullable(v.picklist(BATTLE_RESULTS)),
});

export const questPosition: v.GenericSchema<unknown, QuestPosition> = v.object({
  ...fight,
  med: whole(0, MAX_CARRIED),
  phase: v.picklist(QUEST_PHASES),
  cell,
  swords: whole(0, MAX_CARRIED),
  shields: whole(0, MAX_CARRIED),
  turns: whole(),
  dice: v.strictTuple([whole(1, DIE_SIDES), whole(1, DIE_SIDES)]),
});
