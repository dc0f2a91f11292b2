import type { Front } from '../../../engine/front';
import type { PacedGame } from '../../../engine/match/paced-game';
import type { Scene } from '../../../engine/step';
import { Log, type Entry } from '../../../screen/widgets/text';
import { Widget } from '../../../screen/widgets/widget';
import { Arena } from '../../common/arena';
import { Gallery } from '../../common/arena/gallery';
import { REWARDS } from '../../common/fight/rules';
import { foeAt, QUEEN, QUEST_HERO } from '../rules/world';
import type { QuestTypes } from '../schema';
import type { Choice } from './panels';
import { RewardChoice } from './rewards';

const HOW_TO_PICK: Entry = { text: 'Pick your reward. Your HP refills before each fight.', tone: 'plain' };
const CARD_ROWS = 6;
const LEAST_LOG_ROWS = 5;

/** A fight, and the choice of its reward. */
export class FightLayout extends Widget {
  private readonly arena: Arena;
  private readonly rewards = new RewardChoice({ parent: this });
  private readonly log = new Log({ parent: this, bottom: 0 });

  constructor(parent: Widget, front: Front) {
    super({ parent });
    this.arena = new Arena(this, new Gallery(front, { backdrop: 'quest', hero: 'Alice' }));
  }

  /** `advice` is a hint, a tip or a replay's comment on the choice. It must be seen. */
  update(
    game: PacedGame<QuestTypes>,
    scene: Scene<QuestTypes>,
    choice: Choice,
    advice: readonly Entry[],
  ): void {
    const { setup } = game.record;
    const { arena, rewards, log } = this;
    const { showsScene } = arena;
    const choosing = choice.options.length > 0;
    const story = game.definition.narrate(setup, scene);
    const fight = {
      hero: { name: setup.name, ...QUEST_HERO },
      enemy: foeAt(setup.board, scene.position.cell) ?? QUEEN,
      scene,
      offer: choosing ? { selected: REWARDS[choice.selected ?? -1] } : undefined,
    };
    // Under a scene the cards may take the log's place, so there the message carries the advice.
    const advised = showsScene && advice.length > 0;
    const message = advised ? [HOW_TO_PICK, ...advice] : choosing ? [...story, HOW_TO_PICK] : story;
    const beneath = arena.setFight(fight, message);
    const cardRows = !choosing ? 0 : showsScene ? CARD_ROWS : arena.panelHeight;
    const logRows = beneath - cardRows < LEAST_LOG_ROWS ? 0 : beneath - cardRows;
    rewards
      .showIf(choosing)
      ?.place({ bottom: logRows, height: beneath - logRows })
      .setData({ withArt: !showsScene, ...choice });
    log
      .showIf(logRows)
      ?.place({ height: logRows })
      .setLines((most) => [...game.log(most, scene), ...(advised ? [] : advice)]);
  }
}
