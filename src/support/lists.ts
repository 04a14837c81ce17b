/** Whether more than half of the items pass. */
export const most = <Item>(items: readonly Item[], test: (item: Item) => unknown): boolean =>
  items.filter(test).length * 2 > items.length;

/** The items that pass, or all if none does. */
export const preferring = <Item>(items: Item[], test: (item: Item) => unknown): Item[] =>
  items.some(test) ? items.filter(test) : items;

export const distinct = <Item>(items: Iterable<Item>): Item[] => [...new Set(items)];

/** The first items of a sequence, without making the rest. */
export function take<Item>(items: Iterable<Item>, count: number): Item[] {
  const taken: Item[] = [];
  for (const item of items) if (taken.push(item) === count) break;
  return taken;
}
