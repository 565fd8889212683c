/** Counts the thresholds (½, ¼, ⅛… of the total) that the SP are below. By ruling, 0 SP is treated as 1 SP. */
export function spBreakPoints({ sp, total }: { sp: number; total: number }): number {
  let breaks = 0;
  while (Math.max(sp, 1) < total / 2 ** (breaks + 1)) breaks++;
  return breaks;
}
