import * as v from 'valibot';
import { Document, type Access } from './document';
import { day, timestamp, type Format } from './formats/format';

/** The zone as the system spells it, or undefined. Offsets such as +02:00 are refused, as Node 20 lacks them. */
export function zoneNamed(text: string): string | undefined {
  if (!/^[A-Za-z][\w/+-]{0,60}$/.test(text)) return undefined;
  try {
    const { timeZone } = new Intl.DateTimeFormat('en-US', { timeZone: text }).resolvedOptions();
    // The system may answer with an older name, such as Asia/Calcutta for Asia/Kolkata.
    return timeZone.toLowerCase() === text.toLowerCase() ? timeZone : text;
  } catch {
    return undefined;
  }
}

const timeZone = v.object({
  zone: v.pipe(
    v.string(),
    v.check((text) => zoneNamed(text) !== undefined),
  ),
  /** The day on which the zone was set. It lasts `until` a midnight in that zone. */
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
