import type { Campaign } from '../../../input/campaigns';
import { UserError } from '../../../text/errors';
import type { GameEntry } from '../../entry';

interface Findings {
  readonly doubts: string[];
  readonly unplayable: { readonly game: string; readonly problem: string }[];
}

/** What the games that take campaigns have against this one's files. */
export async function checkForGames(campaign: Campaign, games: readonly GameEntry[]): Promise<Findings> {
  const findings: Findings = { doubts: [], unplayable: [] };
  for (const { name, fromCampaign } of games) {
    try {
      findings.doubts.push(...((await fromCampaign?.check?.(campaign)) ?? []));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      findings.unplayable.push(...error.message.split('\n').map((problem) => ({ game: name, problem })));
    }
  }
  return findings;
}
