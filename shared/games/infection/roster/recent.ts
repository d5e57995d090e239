import { remembered } from '../../../core/remembered'
import type { Played } from './settle'
import { membersOf, type Member, type Roster } from './state'

/** More than the Overview lists, so that it can tell when there are more to show. */
const LATEST = 20
const recentIn = remembered<Member[]>()

/** A long campaign leaves thousands dead. This keeps the living, the latest and any on the road. */
export function recent(roster: Roster, open: Played[]): Roster {
  const latest = recentIn(roster, [], () =>
    membersOf(roster).filter(({ dead }, index, all) => !dead || all.length - index <= LATEST),
  )
  const travelling = open
    .flatMap(({ state }) => state?.survivors ?? [])
    .flatMap(({ id }) => roster.survivors[id] ?? [])
  return { survivors: Object.fromEntries([...latest, ...travelling].map((one) => [one.id, one])) }
}
