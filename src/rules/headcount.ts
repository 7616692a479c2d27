/** How many there are in all, of creatures or converts that are kept in several lots. */
export const headcount = (lots: readonly { readonly count: number }[]): number =>
  lots.reduce((total, { count }) => total + count, 0);
