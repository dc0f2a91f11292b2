import { Playback } from '../../../engine/match/playback';
import type { Scene } from '../../../engine/step';
import type { GameScreens, GameView, ViewContext } from '../../../screen/game-view';
import { bind, directionOf, KEYS, type Binding, type KeySpec } from '../../../screen/keymap';
import { Log, type Entry } from '../../../screen/widgets/text';
import { Widget } from '../../../screen/widgets/widget';
import { portraitOf } from '../../common/fight/portraits';
import { Arena, fightLogHeight } from '../../common/widgets/arena';
import { BoardLayout } from '../../common/widgets/board';
import { happening } from '../../common/widgets/captions';
import { defaultOption, hintAt, optionsAt, type Option } from '../advice';
import { foeAt, MONSTERS, QUEEN, QUEST_HERO } from '../rules/world';
import { questSettings, type QuestTypes } from '../schema';
import { tipAt } from '../tips';
import { QUEST_ART } from './art';
import { DicePanel, HERO_PANEL_HEIGHT, HeroPanel, RewardChoice } from './panels';
import { ReviewPanel } from './review';

const QUEST_KEYS = {
  pick: {
    keys: ['left', 'right', 'tab', 'up', 'k', 'down', 'j'],
    shown: '←→',
    label: 'pick',
    help: 'pick a die or a reward',
  },
  confirm: { keys: ['enter', 'space'], shown: 'Enter', label: 'move', help: 'move, or take the reward' },
  hint: { keys: ['h'], shown: 'h', label: 'hint', help: 'a hint (unranks the quest)' },
  skipFight: { keys: ['s', 'enter', 'space'], shown: 's', label: 'skip the fight' },
} as const satisfies Record<string, KeySpec>;

const HOW_TO_MOVE = 'Left and Right pick a die, Enter moves. [ ] on the board is where it leads.';
const HOW_TO_PICK: Entry = { text: 'Pick your reward. Your HP refills before each fight.', tone: 'plain' };

class FightLayout extends Widget {
  readonly arena = new Arena({ parent: this, top: 0 });
  readonly rewards = new RewardChoice({ parent: this.arena.lower });
  readonly log = new Log({ parent: this, bottom: 0 });

  layOut(): void {
    this.log.place({ height: fightLogHeight(this) });
    this.arena.place({ bottom: this.log.height }).layOut();
  }
}

class QuestView implements GameView<QuestTypes> {
  readonly element: Widget;
  private readonly board: BoardLayout;
  private readonly hero: HeroPanel;
  private readonly dice: DicePanel;
  private readonly fight: FightLayout;
  private pick = { step: -1, option: 0 };

  constructor(private readonly context: ViewContext<QuestTypes>) {
    this.element = new Widget({ screen: context.host.display });
    this.board = new BoardLayout({ parent: this.element }, context.game.record.setup.board);
    this.hero = new HeroPanel({ parent: this.board.side, height: HERO_PANEL_HEIGHT });
    this.dice = new DicePanel({ parent: this.board.side, top: HERO_PANEL_HEIGHT });
    this.fight = new FightLayout({ parent: this.element });
  }

  status({ position }: Scene<QuestTypes>): string {
    return `turn ${Math.max(1, position.turns)} · par ${this.context.game.solution.par.toFixed(1)}`;
  }

  update(scene: Scene<QuestTypes>): void {
    const { phase } = scene.position;
    // The step that leads onto a monster ends on the board, so that the token is seen to arrive.
    const arriving = scene.before.phase === 'pick' && scene.events.length > 0;
    const fighting = phase === 'reward' || phase === 'over' || (phase === 'fight' && !arriving);
    if (this.fight.showIf(fighting)) this.updateFight(scene);
    if (this.board.showIf(!fighting)) this.updateBoard(scene);
  }

  playerBindings(): Binding[] {
    const { context } = this;
    const { game, ownSeat } = context;
    if (!ownSeat) return [];
    const { match, index: seat } = ownSeat;
    if (match.isAutomatic(seat)) {
      const pause = bind(KEYS.pause, () => context.send({ type: 'pause' }), game.paused ? 'go on' : 'pause');
      return [pause, context.speedBinding(), bind(KEYS.skip, () => context.send({ type: 'skip' }))];
    }
    const { phase } = game.step.position;
    const hurry = (): void | Promise<void> => context.send({ type: 'hurry' });
    if (phase === 'fight' || phase === 'over')
      return [bind(QUEST_KEYS.skipFight, hurry), context.speedBinding()];
    // Between two choices a key first brings on the next dice. Enter then stops, so that nobody chooses blind.
    const ready = (then: (key: string) => void | Promise<void>) => (key: string) => hurry() ?? then(key);
    const confirm = (): void | Promise<void> =>
      match.awaited.length === 0
        ? hurry()
        : context.send({ type: 'choose', seat, choice: this.selected() ?? 0 });
    return [
      bind(
        QUEST_KEYS.pick,
        ready((key) => this.moveSelection(directionOf(key))),
        phase === 'reward' ? 'pick a reward' : 'pick a die',
      ),
      bind(QUEST_KEYS.confirm, confirm, { reward: 'take it', pick: 'move', throw: 'hurry' }[phase]),
      bind(
        QUEST_KEYS.hint,
        ready(() => context.confirmHint(() => context.send({ type: 'hint' }))),
      ),
      context.speedBinding(),
    ];
  }

  private options({ position, cue }: Scene<QuestTypes>): Option[] {
    const { solution } = this.context.game;
    return !cue && (position.phase === 'pick' || position.phase === 'reward')
      ? optionsAt(solution, position)
      : [];
  }

  private selected(): number | undefined {
    const { game, ownSeat } = this.context;
    if (game instanceof Playback) return (game as Playback<QuestTypes>).nextMove?.choice;
    if (!ownSeat || ownSeat.match.isAutomatic(ownSeat.index)) return undefined;
    return this.pick.step === game.step.number ? this.pick.option : defaultOption(game.step.position);
  }

  /** A replay may have recorded either die of a double. */
  private selectedAmong(options: readonly Option[]): number | undefined {
    const selected = this.selected();
    return selected === undefined ? undefined : Math.min(selected, options.length - 1);
  }

  private moveSelection(direction: -1 | 1): void {
    const { step } = this.context.game;
    const last = this.options(step).length - 1;
    this.pick = {
      step: step.number,
      option: Math.max(0, Math.min(last, (this.selected() ?? 0) + direction)),
    };
  }

  private logLines(most: number, scene: Scene<QuestTypes>, options: readonly Option[]): Entry[] {
    const { game, ownSeat, host } = this.context;
    const lines: Entry[] = game.log(most, scene);
    if (options.length === 0) return lines;
    if (game instanceof Playback)
      return [...lines, { text: hintAt(game.solution, scene.position, 'Best'), tone: 'warning' }];
    if (!ownSeat) return lines;
    if (ownSeat.match.hintedStep === game.step.number)
      return [...lines, { text: hintAt(game.solution, scene.position), tone: 'warning' }];
    const tip =
      questSettings(host.session.settings).knowsQuest || ownSeat.match.isAutomatic(ownSeat.index)
        ? undefined
        : tipAt(scene.position, options, HOW_TO_MOVE);
    return tip ? [...lines, { text: tip, tone: 'key' }] : lines;
  }

  private updateBoard(scene: Scene<QuestTypes>): void {
    const { board, name } = this.context.game.record.setup;
    const { tiles, caption, log } = this.board;
    const { position, events } = scene;
    const options = this.options(scene);
    const move = events.find((event) => event.type === 'move');
    const selected =
      options.length > 0 ? this.selectedAmong(options) : move && position.dice.indexOf(move.die);
    const event = happening(scene);
    const foe = position.phase === 'fight' && foeAt(board, position.cell);
    const beaten = events[0]?.type === 'retreat';
    const reachable = options.flatMap(({ cell }) => cell ?? []);
    this.board.layOut();
    tiles.setData([
      ...tiles.marks(reachable, selected),
      ...tiles.tokens(position.cell, [['@', foe || beaten ? 'badFlash' : (event?.flash ?? 'tokenOne')]]),
    ]);
    if (foe) caption.setData({ text: `${foe.name} attacks!`, tone: 'bad' });
    else if (beaten) caption.setData({ text: `Beaten! Back to cell ${position.cell}`, tone: 'bad' });
    else caption.setData(event ?? null);
    this.hero.setData({ ...position, name });
    this.dice.setData({ faces: position.turns === 0 ? [0, 0] : position.dice, options, selected });
    log.setLines((most) => this.logLines(most, scene, options));
  }

  private updateFight(scene: Scene<QuestTypes>): void {
    const { definition, record } = this.context.game;
    const { name, board } = record.setup;
    const { arena, rewards, log } = this.fight;
    const { position, events } = scene;
    const options = this.options(scene);
    const story = definition.narrate(record.setup, scene);
    const foe = foeAt(board, position.cell) ?? QUEEN;
    const art = QUEST_ART[[...MONSTERS, QUEEN].indexOf(foe)] ?? [];
    this.fight.layOut();
    arena.hero.setFighter(
      { ...position, name, fullHp: QUEST_HERO.hp, art: portraitOf([], name, 'hero') },
      'hero',
      events,
    );
    arena.message.setData(options.length > 0 ? [...story, HOW_TO_PICK] : story);
    arena.enemy
      .showIf(options.length === 0)
      ?.setFighter({ ...foe, fullHp: foe.hp, hp: position.enemyHp, art }, 'enemy', events);
    rewards.showIf(options.length > 0)?.setData({ options, selected: this.selected() });
    log.setLines((most) => this.logLines(most, scene, options));
  }
}

export const screens: GameScreens<QuestTypes> = {
  keys: [QUEST_KEYS.pick, QUEST_KEYS.confirm, QUEST_KEYS.hint, QUEST_KEYS.skipFight, KEYS.speed, KEYS.menu],
  createView: (context) => new QuestView(context),
  createReview: (parent) => new ReviewPanel({ parent }),
};
