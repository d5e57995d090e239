/** The keys of what the group may write into a journey's story. The first evening is 1. */
export const PASSAGES = {
  title: (evening: number) => `title:${evening}`,
  recap: (evening: number) => `recap:${evening}`,
  epitaph: (survivorId: string) => `epitaph:${survivorId}`,
  epilogue: 'epilogue:journey',
}
