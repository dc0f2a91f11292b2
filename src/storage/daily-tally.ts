import * as v from 'valibot';
import { Document, type Access } from './document';
import { whole, type Format } from './formats/format';

const counted = v.object({ plan: v.array(whole(1)), score: whole(), count: whole(1) });

/** A plan, and how many players scored with that plan. */
export type CountedPlan = v.InferOutput<typeof counted>;

export const TALLY_FORMAT: Format<{ plans: CountedPlan[] }> = {
  name: 'daily-tally',
  upgrades: [],
  schema: v.object({ plans: v.array(counted) }),
};

/** What a server's players made of the daily game that has this code. The file names nobody. */
export function dailyTallyOf(access: Access, code: string): Document<{ plans: CountedPlan[] }> {
  return new Document(access, `daily/tallies/${code}.json`, TALLY_FORMAT);
}
