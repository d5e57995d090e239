import { z } from 'zod'
import { Id } from '../../../core/fields'
import { StatName } from '../data/rolls'
import type { Journey, Survivor } from '../match/state'
import { KitChange, kitChange } from './kit-change'
import { Goal, Secret, sheetOf, SurvivorSheet } from './sheet'

/**
 * One Survivor's changes. A Goal's or secret's text is used only if the roster has none for its id.
 */
const Change = z.lazy(() =>
  z.strictObject({
    id: Id,
    kit: KitChange.exactOptional(),
    closed: z.array(Goal).max(50).exactOptional(),
    told: z.array(Secret).max(50).exactOptional(),
  }),
)
export type Change = z.infer<typeof Change>

/** What lasts of a journey. Wounds, kills and re-rolls do not. */
export const Aftermath = z.lazy(() =>
  z.strictObject({
    deaths: z.array(Id).max(2000),
    changes: z.array(Change).max(200),
    growth: z.array(z.strictObject({ who: Id, stat: StatName })).max(200),
    /**
     * Whole sheets, for Survivors whose starting kit is unknown, so that no change can be worked
     * out.
     */
    sheets: z.array(SurvivorSheet).max(200),
  }),
)
export type Aftermath = z.infer<typeof Aftermath>

const closedOnTheWay = ({ goals, brought }: Survivor): Goal[] =>
  goals.filter(({ id, status }) => status !== 'open' && !brought?.closed.includes(id))

export const achievedOnTheWay = (survivor: Survivor): number =>
  closedOnTheWay(survivor).filter(({ status }) => status === 'achieved').length

export const toldOnTheWay = ({ secrets, brought }: Survivor): Secret[] =>
  secrets.filter(({ id, told }) => told && !brought?.told.includes(id))

function changeOf(survivor: Survivor): Change[] {
  if (!survivor.brought) return []
  const change: Change = { id: survivor.id }
  const kit = kitChange(survivor.brought, survivor)
  const closed = closedOnTheWay(survivor)
  const told = toldOnTheWay(survivor)
  if (kit) change.kit = kit
  if (closed.length) change.closed = closed
  if (told.length) change.told = told
  return kit || closed.length || told.length ? [change] : []
}

export const aftermath = ({ survivors, growth }: Journey): Aftermath => ({
  deaths: survivors.filter(({ death }) => death).map(({ id }) => id),
  changes: survivors.flatMap(changeOf),
  growth,
  sheets: survivors.filter(({ brought }) => !brought).map(sheetOf),
})
