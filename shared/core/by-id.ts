export const byId = <Item extends { id: string }>(
  items: readonly Item[],
  id: string | null | undefined,
): Item | undefined => items.find((item) => item.id === id)
