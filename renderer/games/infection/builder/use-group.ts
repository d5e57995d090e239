import { computed } from 'vue'
import { byId } from '@shared/core/by-id'
import type { Match } from '@shared/core/game'
import { isEqual } from '@shared/core/is-equal'
import { mergeChanges } from '@shared/core/merge-changes'
import { forRoster } from '@shared/games/infection/roster/for-roster'
import { kitOf } from '@shared/games/infection/roster/items'
import { kitChange } from '@shared/games/infection/roster/kit-change'
import { rollCommand } from '@shared/games/infection/roster/roll'
import { blankSheet, sheetOf, type SurvivorSheet } from '@shared/games/infection/roster/sheet'
import {
  freeMembers,
  livingMembers,
  membersOf,
  waitingPlayers,
  whereabouts,
  type Member,
} from '@shared/games/infection/roster/state'
import type { Infection } from '@shared/games/infection/types'
import { newId, useCampaign } from '@renderer/kit/use-campaign'
import { plain } from '@renderer/ui/plain'
import { useDeck } from '../parts/use-deck'

export function useGroup() {
  const tools = useCampaign<Infection>()
  const { campaign, editRoster, playIn } = tools
  const deck = useDeck()
  const members = computed(() => membersOf(campaign.value.roster))
  const waiting = computed(() => waitingPlayers(campaign.value.roster, campaign.value.players))
  const company = () => ({ group: members.value, deck: deck() })
  const memberOf = (id: string) => campaign.value.roster.survivors[id]

  /** Saves a sheet's kit to the journey in view or the open one, and the rest to the roster. */
  async function save(edited: SurvivorSheet, inView?: Match<Infection>): Promise<boolean> {
    const sheet = plain(edited)
    const member = memberOf(sheet.id)
    const journey = inView ?? (member && whereabouts(campaign.value, member)?.match)
    const traveller = byId(journey?.state?.survivors ?? [], sheet.id)
    if (journey && traveller && kitChange(traveller, sheet)) {
      if (!(await playIn(journey.id, { type: 'correct-kit', who: sheet.id, kit: kitOf(sheet) })))
        return false
    }
    const now = memberOf(sheet.id)
    if (!member || !now) return editRoster({ type: 'save', sheet })
    const wanted = inView && traveller ? forRoster(sheet, traveller, member) : sheet
    // A phone may have written on the sheet while the kit was being saved.
    const written = mergeChanges(sheetOf(member), wanted, sheetOf(now))
    return isEqual(sheetOf(now), written) || editRoster({ type: 'save', sheet: written })
  }

  function revive(member: Member) {
    const { match, survivor } = whereabouts(campaign.value, member) ?? {}
    if (!match || !survivor?.death) return editRoster({ type: 'revive', id: member.id })
    return playIn(match.id, {
      type: 'correct-survivor',
      who: member.id,
      field: 'hits',
      value: survivor.hits - 1,
    })
  }

  const rollOne = () =>
    editRoster(rollCommand(newId(), campaign.value.rulings, Math.random, company()))

  /** Rolls one at a time, so that each roll sees which concepts, Goals and secrets are taken. */
  async function rollForAll() {
    while (waiting.value.length) if (!(await rollOne())) return
  }

  return {
    ...tools,
    members,
    alive: computed(() => livingMembers(campaign.value.roster)),
    free: computed(() => freeMembers(campaign.value.roster)),
    waiting,
    company,
    save,
    revive,
    setPhoto: (id: string, photo: string | null) => editRoster({ type: 'set-photo', id, photo }),
    rollOne,
    rollForAll,
    blank: (): SurvivorSheet => ({
      ...blankSheet(newId(), campaign.value.rulings),
      playerId: waiting.value[0]?.id ?? null,
    }),
    playerOf: ({ playerId }: SurvivorSheet) => byId(campaign.value.players, playerId)?.name ?? '',
  }
}
