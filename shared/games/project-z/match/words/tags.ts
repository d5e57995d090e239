import { total } from '../../../../core/total'
import { levelOf } from '../../data/traits'
import { escapeWords, type Profile } from '../lookups'
import type { Fight } from '../state'

/** A miniature's state in a few words, for its tile and for its line on a phone. */
export function tagsOf(fight: Fight, { fighter, traits }: Profile, detailed = false) {
  const { health, wounds, escaped, reload, spent, moved, acted } = fighter
  if (health === 'slain') return [{ kind: 'slain', text: 'Slain', count: 1 } as const]
  const counters = total(Object.values(reload))
  const tags = [
    ['shocked', health === 'shocked' && 'Shocked'],
    ['escaped', escaped && escapeWords(fight)],
    ['wounds', wounds && `Wounds ${wounds}/${levelOf(traits, 'Wounds')}`, wounds],
    ['reload', counters && `Reload ${counters}`, counters],
    ['spent', spent.length && `${spent.length} spent`, spent.length],
    ['moved', detailed && moved && acted !== 'ran' && 'moved'],
    [acted ?? 'shot', detailed && acted],
  ] as const
  return tags.flatMap(([kind, text, count = 1]) => (text ? [{ kind, text, count }] : []))
}
