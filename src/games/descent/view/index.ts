import type { GameScreens } from '../../../screen/game-view';
import { KEYS } from '../../../screen/keymap';
import { PLANNER_KEYS } from '../../common/puzzle/view/keys';
import type { NewDescent } from '../new-game';
import { HEROES } from '../rules/heroes';
import type { DescentTypes } from '../schema';
import { dealingScreen } from './fall';
import { DescentView } from './game';
import { DESCENT_KEYS } from './keys';
import { TrophyPage } from './record';
import { Review } from './review';

const { number, shift, undo, pin } = PLANNER_KEYS;
const { charm, fight, way, stop, boss, skip } = DESCENT_KEYS;

export const screens: GameScreens<DescentTypes> = {
  keys: [number, shift, undo, pin, charm, fight, way, stop, boss, skip, KEYS.pause, KEYS.speed],
  poster: {
    fighters: ['White Rabbit', 'Queen of Hearts', 'Alice', 'Cheshire Cat', 'King of Hearts', 'Mad Hatter'],
    backdrop: 'descent',
  },
  createView: (context) => new DescentView(context),
  createDealing: (front, newGame, backOut) =>
    dealingScreen(front, HEROES[(newGame as NewDescent).hero], backOut),
  createRecordPage: (parent, front) => new TrophyPage(parent, front),
  createReview: (parent) => new Review({ parent }),
};
