import { distinctNames } from '../../../core/words'
import type { Survivor } from '../match/state'
import { kitOf } from './items'
import type { SurvivorSheet } from './sheet'

export const labelAmong = (others: readonly Survivor[], name: string): string =>
  distinctNames([...others.map(({ label }) => label), name]).at(-1) ?? name

/** A sheet as it sets out on a journey: unhurt, and with a record of what it brought. */
export function newSurvivor(
  sheet: SurvivorSheet,
  player: string,
  others: readonly Survivor[],
): Survivor {
  return {
    ...sheet,
    ...kitOf(sheet),
    label: labelAmong(others, sheet.name),
    player,
    hits: 0,
    death: null,
    kills: 0,
    rerolls: 0,
    isolated: false,
    absent: false,
    brought: {
      ...kitOf(sheet),
      closed: sheet.goals.filter(({ status }) => status !== 'open').map(({ id }) => id),
      told: sheet.secrets.filter(({ told }) => told).map(({ id }) => id),
    },
  }
}
