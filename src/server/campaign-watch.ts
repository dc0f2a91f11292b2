import type { Arcade } from '../engine/arcade';
import type { Cancel } from '../engine/clock';
import { isPlayable } from '../input/campaign-library';
import { every } from './every';
import type { ServerServices } from './services';

export const CAMPAIGN_CHECK_MS = 5000;

/** Returns a function that logs each broken campaign's problem, unless its last call logged the same. */
export function campaignLogger({ campaigns }: Arcade, log: (line: string) => void): () => Promise<void> {
  let logged: string[] = [];
  return async () => {
    const lines = (await campaigns.all()).flatMap((campaign) =>
      isPlayable(campaign)
        ? []
        : `campaign "${campaign.title}" is not offered: ${campaign.problem.replaceAll('\n', '; ')}`,
    );
    for (const line of lines) if (!logged.includes(line)) log(line);
    logged = lines;
  };
}

export function watchCampaigns({ arcade, fault }: ServerServices, logBroken: () => Promise<void>): Cancel {
  return every(arcade.clock, CAMPAIGN_CHECK_MS, () => void arcade.disk.track(logBroken().catch(fault)));
}
