import type { PacedGame } from '../../../engine/match/paced-game';
import type { Scene } from '../../../engine/step';
import { Log, type Entry } from '../../../screen/widgets/text';
import { Widget } from '../../../screen/widgets/widget';
import { portraitOf } from '../../common/fight/portraits';
import { Arena, fightLogHeight } from '../../common/widgets/arena';
import { foeAt, MONSTERS, QUEEN, QUEST_HERO } from '../rules/world';
import type { QuestTypes } from '../schema';
import { QUEST_ART } from './art';
import type { Choice } from './panels';
import { RewardChoice } from './rewards';

const HOW_TO_PICK: Entry = { text: 'Pick your reward. Your HP refills before each fight.', tone: 'plain' };

/** A fight, and the choice of its reward. */
export class FightLayout extends Widget {
  private readonly arena = new Arena({ parent: this, top: 0 });
  private readonly rewards = new RewardChoice({ parent: this.arena.lower });
  private readonly log = new Log({ parent: this, bottom: 0 });

  /** `advice` is a hint, a tip or a replay's comment on the choice. It must be seen. */
  update(
    game: PacedGame<QuestTypes>,
    scene: Scene<QuestTypes>,
    choice: Choice,
    advice: readonly Entry[],
  ): void {
    const { definition, record } = game;
    const { name, board } = record.setup;
    const { arena, rewards, log } = this;
    const { position, events } = scene;
    const choosing = choice.options.length > 0;
    const story = definition.narrate(record.setup, scene);
    const foe = foeAt(board, position.cell) ?? QUEEN;
    const art = QUEST_ART[[...MONSTERS, QUEEN].indexOf(foe)] ?? [];
    log.place({ height: fightLogHeight(this) });
    arena.place({ bottom: log.height }).layOut();
    arena.hero.setFighter(
      { ...position, name, fullHp: QUEST_HERO.hp, art: portraitOf([], name, 'hero') },
      'hero',
      events,
    );
    arena.message.setData(choosing ? [...story, HOW_TO_PICK] : story);
    arena.enemy
      .showIf(!choosing)
      ?.setFighter({ ...foe, fullHp: foe.hp, hp: position.enemyHp, art }, 'enemy', events);
    rewards.showIf(choosing)?.setData(choice);
    log.setLines((most) => [...game.log(most, scene), ...advice]);
  }
}
