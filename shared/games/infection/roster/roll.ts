import { pick, rollDie, shuffle, type Random } from '../../../core/dice'
import { SAMPLE_CONCEPTS, SAMPLE_GUNS, SAMPLE_NAMES } from '../data/backgrounds'
import { deckOf, type Deck } from '../data/ideas/draw'
import { WEAPONS } from '../data/weapons'
import type { Rulings } from '../rulings'
import type { Rolled, RosterCommandOf } from './commands'
import { blankSheet, STAT_RANGE, type SurvivorSheet } from './sheet'

/** A split of the stat points that keeps both stats in range. */
function rollStats(rulings: Rulings, random: Random): Pick<SurvivorSheet, 'fa' | 'nfa'> {
  const points = rulings['stat-points']
  const lowest = Math.max(STAT_RANGE.min, points - STAT_RANGE.max)
  const highest = Math.min(STAT_RANGE.max, points - STAT_RANGE.min)
  const fa = lowest - 1 + rollDie(highest - lowest + 1, random)
  return { fa, nfa: points - fa }
}

/** What a new Survivor must not repeat, and the deck that Goals and secrets are drawn from. */
interface Company {
  group: SurvivorSheet[]
  deck?: Deck
}

/** The text of every Goal and secret in a group. */
export const storiesOf = (group: SurvivorSheet[]): string[] =>
  group.flatMap(({ goals, secrets }) => [...goals, ...secrets].map(({ text }) => text))

function unused(samples: string[], taken: string[]): string[] {
  const free = samples.filter((one) => !taken.includes(one))
  return free.length ? free : samples
}

function rollBackground(
  id: string,
  random: Random,
  company: Company,
): Omit<Rolled, 'id' | 'fa' | 'nfa'> {
  const { group, deck = deckOf({ ideas: [], specials: [] }, {}, random) } = company
  const taken = storiesOf(group)
  const secret = (id: string) => ({ id, text: deck.idea('secret', taken), told: false })
  return {
    concept: pick(
      unused(
        SAMPLE_CONCEPTS,
        group.map(({ concept }) => concept),
      ),
      random,
    ),
    weapons: [
      { id: `${id}-main`, card: pick(SAMPLE_GUNS, random) },
      { id: `${id}-spare`, card: WEAPONS.melee },
    ],
    mainWeaponId: `${id}-main`,
    goals: [{ id: 'goal', text: deck.idea('goal', taken), status: 'open' }],
    // There is a secret for each Revelation slot.
    secrets: [secret('secret'), secret('second-secret')],
  }
}

const freeNames = ({ group }: Company) =>
  unused(
    SAMPLE_NAMES,
    group.map(({ name }) => name),
  )

/** A legal Survivor, who shares no name, concept, Goal or secret with the group while any is left. */
export function rollSheet(
  id: string,
  rulings: Rulings,
  random: Random,
  company: Company = { group: [] },
): SurvivorSheet {
  return {
    ...blankSheet(id, rulings),
    ...rollStats(rulings, random),
    name: pick(freeNames(company), random),
    ...rollBackground(id, random, company),
  }
}

/** All that chance decides of a new member. The roster's rule gives the name and the player. */
export function rollCommand(
  id: string,
  rulings: Rulings,
  random: Random,
  company: Company = { group: [] },
): RosterCommandOf<'roll'> {
  return {
    type: 'roll',
    rolled: { id, ...rollStats(rulings, random), ...rollBackground(id, random, company) },
    names: shuffle(freeNames(company), random).slice(0, 3),
  }
}
