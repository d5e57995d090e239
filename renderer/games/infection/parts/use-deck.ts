import { z } from 'zod'
import { IDEA_KIND, SPECIAL_KIND } from '@shared/games/infection/collection'
import { deckOf, type Seen } from '@shared/games/infection/data/ideas/draw'
import { useCollection } from '@renderer/kit/use-collection'
import { useDraft } from '@renderer/kit/use-draft'

const Drawn = z.record(z.string(), z.array(z.string()))

/** The idea tables, with the user's own entries. What has come up is remembered between evenings. */
export function useDeck() {
  const ideas = useCollection(IDEA_KIND).own
  const specials = useCollection(SPECIAL_KIND).own
  const { value: seen } = useDraft<Seen>('ideas drawn', {}, Drawn, { kind: 'memory' })
  return () => deckOf({ ideas: ideas.value, specials: specials.value }, seen.value, Math.random)
}
