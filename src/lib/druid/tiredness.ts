/** How many of ½, ¼, ⅛… of the total the SP are below. By ruling, no SP left counts as 1. */
export function spBreakPoints({ sp, total }: { sp: number; total: number }): number {
  let breaks = 0;
  while (Math.max(sp, 1) < total / 2 ** (breaks + 1)) breaks++;
  return breaks;
}
