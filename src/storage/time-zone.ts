import * as v from 'valibot';
import { Document, type Access } from './document';
import { day, timestamp, type Format } from './formats/format';

// Other names mislead: BST is Dhaka, EST has no summer time, and Etc/GMT+2 is two hours behind UTC.
const UTC_OR_CITY =
  /^(UTC$|(Africa|America|Antarctica|Arctic|Asia|Atlantic|Australia|Europe|Indian|Pacific)\/)/i;

function systemName(timeZone: string): string | undefined {
  // Offsets such as +02:00 are refused, as Node 20 lacks them.
  if (!/^[A-Za-z][\w/+-]{0,60}$/.test(timeZone)) return undefined;
  try {
    return new Intl.DateTimeFormat('en-US', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** The zone that may be set for this text, or undefined. */
export function zoneNamed(text: string): string | undefined {
  const name = UTC_OR_CITY.test(text) ? systemName(text) : undefined;
  // The system may answer with an older name, such as Asia/Calcutta for Asia/Kolkata.
  return name && (name.toLowerCase() === text.toLowerCase() ? name : text);
}

/** An earlier release stored any name that the system knows. BST, for one, is shown as Asia/Dhaka. */
export function unambiguousZone(stored: string): string {
  return zoneNamed(stored) ?? systemName(stored) ?? stored;
}

const timeZone = v.object({
  zone: v.pipe(
    v.string(),
    v.check((text) => systemName(text) !== undefined),
  ),
  /** The day on which the zone was set. That day ends at `until`, a midnight in the zone. */
  day,
  until: timestamp,
  /** The days that a change of zone may have cut short or skipped. */
  excused: v.array(day),
});

export type TimeZone = v.InferOutput<typeof timeZone>;

export const TIME_ZONE_FORMAT: Format<TimeZone> = { name: 'time-zone', upgrades: [], schema: timeZone };

export function timeZoneOf(access: Access): Document<TimeZone> {
  return new Document(access, 'daily/time-zone.json', TIME_ZONE_FORMAT);
}
