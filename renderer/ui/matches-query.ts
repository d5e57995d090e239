const fold = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()

/** A test for whether a text has every word of the query, whatever its case and accents. */
export function matchesQuery(query: string): (text: string) => boolean {
  const words = fold(query).split(/\s+/).filter(Boolean)
  return (text) => {
    const folded = words.length ? fold(text) : ''
    return words.every((word) => folded.includes(word))
  }
}
