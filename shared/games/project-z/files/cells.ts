import leven from 'leven'
import { LIMITS } from '../../../core/fields'
import { CellError, isNone, lettersOf, quoted, readNumber, readWords } from '../../../sheets/cells'
import { FACTIONS, Faction } from '../data/factions'
import { readTrait, takesNumber, TRAIT_NAMES, traitKey, type TraitName } from '../data/traits'

export const readShooting = (cell: string): number | null =>
  isNone(cell) || /^no$/i.test(cell) ? null : readNumber(cell, -10, 20)

export const isNo = (cell: string): boolean =>
  isNone(cell) || /^(n|no|f|false|0|☐|common)$/i.test(cell)

export function readYesNo(cell: string): boolean {
  if (/^(y|yes|t|true|x|1|✓|✔|☑|archetype)$/i.test(cell)) return true
  if (isNo(cell)) return false
  throw new CellError(`${quoted(cell)} is neither yes nor no`)
}

const NICKNAMES: Record<Faction, string[]> = {
  survivors: ['Survivor'],
  'fitness-club': ["Women's Fitness Club", "Miss Fontaine's", "Miss Fontaine's Fitness Club"],
  'motorcycle-gang': ['Gang', 'Bikers', 'Biker Gang'],
  'zombie-team': ['Zombie', 'Zombies'],
}

const FACTION_KEYS = new Map(
  Faction.options.flatMap((id) =>
    [id, FACTIONS[id].name, ...NICKNAMES[id]].map((name) => [lettersOf(name), id] as const),
  ),
)

export const factionOf = (name: string): Faction | undefined => FACTION_KEYS.get(lettersOf(name))

export function readFaction(cell: string): Faction {
  const faction = factionOf(cell)
  if (faction) return faction
  const known = Faction.options.map((id) => FACTIONS[id].short).join(', ')
  throw new CellError(`${cell ? `${quoted(cell)} is not a faction` : 'it is empty'}; use ${known}`)
}

/** Known traits come back in their printed spelling. Unknown ones are kept as written. */
export function splitTraits(text: string): string[] {
  const parts = text.split(/[,;|\n]/).filter((part) => part.trim())
  return [...new Set(parts.map((part) => readTrait(part).label))]
}

export const readTraits = (cell: string): string[] =>
  isNone(cell.trim()) ? [] : checkedTraits(splitTraits(readWords(cell, LIMITS.notes)))

export function checkedTraits(traits: string[]): string[] {
  if (traits.length > 30) throw new CellError('it has more than 30 traits')
  for (const trait of traits) {
    if (trait.length > LIMITS.name) throw new CellError(`${quoted(trait)} is too long for a trait`)
    const bare = TRAIT_NAMES.find(
      (name) => takesNumber(name) && lettersOf(name) === lettersOf(trait),
    )
    if (bare) throw new CellError(`${bare} needs its number, as in “${bare} (2)”`)
  }
  return traits
}

function nearestTrait(text: string): TraitName {
  const key = traitKey(text.slice(0, 24)).replace(/[\d()]/g, '')
  const distances = TRAIT_NAMES.map((name) => leven(key, traitKey(name)))
  return TRAIT_NAMES[distances.indexOf(Math.min(...distances))]!
}

export const unknownTraits = (traits: readonly string[]): string[] =>
  traits.filter((trait) => !readTrait(trait).name)

export function traitWarning(trait: string): string {
  const { name } = readTrait(`${trait} (1)`)
  if (name) return `${name} needs its number, as in ${name} (2).`
  return `${quoted(trait)} is not a known trait, and is kept as a reminder. The nearest is ${nearestTrait(trait)}.`
}
