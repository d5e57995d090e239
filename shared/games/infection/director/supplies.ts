import { pickWeighted, type Random } from '../../../core/dice'
import { SAMPLE_GUNS } from '../data/backgrounds'
import { WEAPONS, worksAt } from '../data/weapons'
import { together } from '../match/lookups'
import type { Journey, Survivor } from '../match/state'
import type { Find } from '../roster/items'
import { idFrom } from './move'

/** Nobody is given more weapons than this. */
const ARMFUL = 5

interface Need {
  who: string
  found: Find
  weight: number
}

function medicineFor(
  { id: who, hits, firstAid, painkillers }: Survivor,
  group: Survivor[],
): Need[] {
  const isShortOfKits = group.filter((one) => one.firstAid).length < group.length / 2
  const needs: (Need | false)[] = [
    !painkillers && { who, found: 'painkillers', weight: 4 + 6 * hits },
    !firstAid && { who, found: 'firstAid', weight: isShortOfKits ? 20 : 6 },
  ]
  return needs.filter((need) => !!need)
}

function weaponsFor({ id: who, weapons }: Survivor, id: string): Need[] {
  const hasGun = weapons.some(({ card }) => !card.oneUse && worksAt(card, 'near'))
  return (weapons.length < ARMFUL ? [...SAMPLE_GUNS, WEAPONS.pipeBomb] : [])
    .filter((card) => !weapons.some((one) => one.card.id === card.id))
    .map((card) => ({
      who,
      found: { id, card: { ...card } },
      weight: hasGun || card.oneUse ? 1 : 30,
    }))
}

/** Something for one of `finders`, leaning to what is lacking. Null if they can carry no more. */
export function drawFind(
  state: Journey,
  finders: Survivor[],
  kind: 'find' | 'medicine' | 'weapon',
  random: Random,
): Need | null {
  const id = idFrom(random)
  const needs = finders.flatMap((one) => [
    ...(kind === 'weapon' ? [] : medicineFor(one, together(state))),
    ...(kind === 'medicine' ? [] : weaponsFor(one, id)),
  ])
  return needs.length ? pickWeighted(needs, ({ weight }) => weight, random) : null
}
