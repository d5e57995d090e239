import { total } from './total'

/** Where a fact comes from. Nothing of ours may pass for a printed rule. */
export type Source = 'printed' | 'reported' | 'house'

export const SOURCE_MEANINGS: Record<Source, string> = {
  printed: 'In the printed rules',
  reported: 'From public descriptions of the rules',
  house: 'Our own default, where the sources are silent',
}

export interface Term {
  label: string
  value: number
  source: Source
  /** The label is a count of things, such as "3 safe", so the value goes before it. */
  isCount?: boolean
}

/** A derived number that can explain itself. */
export interface Sum {
  total: number
  terms: Term[]
}

/** Adds the terms up, leaving out those that add nothing. */
export function sumOf(terms: Term[]): Sum {
  return {
    total: total(terms, (term) => term.value),
    terms: terms.filter((term) => term.value !== 0),
  }
}

/** "Loot 3 + Survival 2", or "6 for 3 safe − 6 for 2 Slain" */
export function explainSum({ terms }: Sum): string {
  const parts = terms.map(({ label, value, isCount }, index) => {
    const sign = value < 0 ? '− ' : index ? '+ ' : ''
    return sign + (isCount ? `${Math.abs(value)} for ${label}` : `${label} ${Math.abs(value)}`)
  })
  return parts.join(' ')
}

/** A rule, trait or weapon that can be looked up. */
export interface ReferenceEntry {
  group: string
  title: string
  text: string
  source: Source
}
