import { readCampaign, type Campaign } from '../input/campaigns';
import { UserError } from '../text/errors';

/** What piscina calls for each folder. An error loses its class between threads, so a problem is sent as text. */
export default function read(folder: string): Promise<Campaign | string> {
  return readCampaign(folder).catch((error: unknown) => {
    if (error instanceof UserError) return error.message;
    throw error;
  });
}
