/** Does `work` for every item, in order, with at most `most` under way: enough to keep the disk busy, with few open files. */
export async function eachAtOnce<T>(
  most: number,
  items: readonly T[],
  work: (item: T) => Promise<unknown>,
): Promise<void> {
  const waiting = items.values();
  const takeTurns = async (): Promise<void> => {
    for (const item of waiting) await work(item);
  };
  await Promise.all(Array.from({ length: most }, takeTurns));
}
