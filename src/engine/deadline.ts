/** A test that turns true once so many milliseconds have passed. */
export function deadline(milliseconds: number): () => boolean {
  const end = process.uptime() + milliseconds / 1000;
  return () => process.uptime() >= end;
}
