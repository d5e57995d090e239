import { remembered } from '../../../core/remembered'
import type { Played } from './settle'
import { membersOf, type Member, type Roster } from './state'

/**
 * How many of the newest members are kept: more than the Overview lists, so it can offer the rest.
 */
const LATEST = 20
const recentIn = remembered<Member[]>()

/**
 * The living, the newest and any on the road. A long campaign has thousands of dead to leave out.
 */
export function recent(roster: Roster, open: Played[]): Roster {
  const latest = recentIn(roster, [], () =>
    membersOf(roster).filter(({ dead }, index, all) => !dead || all.length - index <= LATEST),
  )
  const travelling = open
    .flatMap(({ state }) => state?.survivors ?? [])
    .flatMap(({ id }) => roster.survivors[id] ?? [])
  return { survivors: Object.fromEntries([...latest, ...travelling].map((one) => [one.id, one])) }
}
