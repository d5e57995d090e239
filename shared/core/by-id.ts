export const byId = <Item extends { id: string }>(
  items: readonly Item[],
  id: unknown,
): Item | undefined => items.find((item) => item.id === id)
