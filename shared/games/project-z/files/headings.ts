import { lettersOf } from '../../../sheets/cells'
import type { Heading } from '../../../sheets/table'
import { TRAIT_NAMES, type TraitName } from '../data/traits'

/**
 * The columns, each with the other headings that people give it. A `loose` one may mean something
 * else, so it counts only where the sheet has no better.
 */
// prettier-ignore
const HEADINGS = {
  Title:      { sure: 'name card cardtitle cardname', loose: 'character charactername charactercard char unit unitname' },
  Faction:    { sure: '', loose: 'fac fact team side army gang' },
  Archetype:  { sure: '', loose: 'arch isarchetype archetypeyn archetypeyesno' },
  Miniatures: { sure: 'minis models', loose: 'miniature mini model figures figs qty quantity count modelcount noofmodels noofminiatures numberofmodels numberofminiatures' },
  Grit:       { sure: '', loose: 'gr grt gritpoints' },
  Move:       { sure: 'movement movein moveinches', loose: 'mv mvin mov movementin mve mvt speed spd' },
  Resilience: { sure: '', loose: 'res resil resilence resiliance resistance toughness' },
  Melee:      { sure: '', loose: 'mel ml fight cc closecombat meleebonus meleemod' },
  Shooting:   { sure: '', loose: 'shoot sh sho sht ranged shootingbonus shootingmod' },
  Traits:     { sure: 'trait', loose: 'abilities ability skills skill special specialrules specialrule keywords keyword' },
  Notes:      { sure: 'note', loose: 'comments comment remarks description desc' },
}

export type Column = keyof typeof HEADINGS
export const COLUMNS = Object.keys(HEADINGS) as Column[]
export const PROFILE: Column[] = ['Miniatures', 'Grit', 'Move', 'Resilience', 'Melee', 'Shooting']

/** What a sheet's column holds. A `tick` column is headed by a trait, and marks who has it. */
export type Role = Column | 'tick' | 'unused'
/** The roles that the user gave, by the columns' labels. */
export type Choices = ReadonlyMap<string, Role>

export type SheetColumn = Heading & { role: Role }

const keysOf = (kind: 'sure' | 'loose') =>
  COLUMNS.flatMap((column) =>
    HEADINGS[column][kind].split(' ').map((key) => [key, column] as const),
  )
const SURE = new Map([
  ...COLUMNS.map((column) => [lettersOf(column), column] as const),
  ...keysOf('sure').filter(([key]) => key),
])
const LOOSE = new Map(keysOf('loose'))
const TRAITS = new Map(TRAIT_NAMES.map((name) => [lettersOf(name), name]))

/** Traits alone may take several columns: "Trait 1", "Trait 2". */
function lookUp(keys: Map<string, Column>, heading: string): Column | undefined {
  const key = lettersOf(heading)
  return keys.get(key.replace(/\d{1,2}$/, '')) === 'Traits' ? 'Traits' : keys.get(key)
}

export const columnOf = (heading: string): Column | undefined =>
  lookUp(SURE, heading) ?? lookUp(LOOSE, heading)

export const traitOf = (heading: string): TraitName | undefined => TRAITS.get(lettersOf(heading))

export function matchColumns(named: Heading[], choices: Choices): SheetColumn[] {
  const sure = named.map(({ heading, label }) => choices.get(label) ?? lookUp(SURE, heading))
  return named.map(({ heading, label }, index) => {
    const loose = columnOf(heading)
    const guess = loose && !sure.includes(loose) ? loose : traitOf(heading) && 'tick'
    return { heading, label, role: sure[index] ?? guess ?? 'unused' }
  })
}
