import { planProblem, type Plan } from './rules/puzzle';

export const MAX_LIMIT = 1000;

/** Reads "4 5 1", "4,5,1" or "none". Undefined if the text is nothing of the kind. */
export function parsePlan(text: string): Plan | undefined {
  const typed = text.normalize('NFKC').trim().toLowerCase();
  if (typed === 'none') return [];
  const words = typed.split(/[\s,;→>]+/).filter(Boolean);
  return words.length > 0 && words.every((word) => /^\d{1,9}$/.test(word)) ? words.map(Number) : undefined;
}

/** Like `planProblem`, with a tip for someone who ran the numbers together. */
export function typedPlanProblem(plan: Plan, guards: number, limit: number): string | undefined {
  const problem = planProblem(plan, guards, limit);
  const digits = [...String(plan[0])].map(Number);
  const runTogether = plan.length === 1 && digits.length > 1 && !planProblem(digits, guards, limit);
  return problem && runTogether ? `${problem}. For several guards, write ${digits.join(',')}` : problem;
}
