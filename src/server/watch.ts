// What the server looks at from time to time, since a host changes these files without telling it.
import type { Arcade } from '../engine/arcade';
import type { Cancel, Clock } from '../engine/clock';
import { isPlayable } from '../input/campaign-library';
import { disconnect } from './open-connection';
import type { ServerServices } from './services';

export const CAMPAIGN_CHECK_MS = 5000;
export const KEY_CHECK_MS = 1000;

function every(clock: Clock, ms: number, work: () => void): Cancel {
  let cancel = clock.after(ms, function tick() {
    cancel = clock.after(ms, tick);
    work();
  });
  return () => cancel();
}

/** Each call logs the campaigns that were not broken in that way at the call before. */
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

/** Ends the sessions of a key that has been taken out of `--authorized-keys`. */
export function watchAuthorizedKeys({ arcade, authorized, connections }: ServerServices): Cancel | undefined {
  if (!authorized) return undefined;
  const check = async (): Promise<void> => {
    const allowed = await authorized.settled();
    if (!allowed) return;
    const removed = [...connections].filter(
      ({ identity }) => identity && !allowed.has(identity.fingerprint ?? ''),
    );
    void disconnect(removed, {
      why: 'its key is no longer authorized',
      text: 'The host has taken your key off the list.',
      final: true,
    });
  };
  return every(arcade.clock, KEY_CHECK_MS, () => void arcade.disk.track(check()));
}
