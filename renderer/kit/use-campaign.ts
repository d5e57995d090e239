import { computed, inject, type ComputedRef } from 'vue'
import { routeLocationKey } from 'vue-router'
import type { Campaign } from '@shared/campaign/campaign'
import { fixtureToSetUp, roundNoteFor } from '@shared/campaign/season/desk'
import { viewOf } from '@shared/campaign/view'
import type { GameTypes } from '@shared/core/game'
import type { Written } from '@shared/core/written'
import { gameOf } from '@shared/games/list'
import { router } from '../client/router'
import { useCampaignStore, useShellStore } from '../client/stores'
import { eveningOf } from '../ui/times'
import { afterGamePath } from './after-game'

export const newId = (): string => crypto.randomUUID().replaceAll('-', '').slice(0, 12)

/** The open campaign as it is stored, for the screens that all games share. */
export function useOpenCampaign<T extends GameTypes = GameTypes>() {
  const store = useCampaignStore()
  const campaign = computed(() => {
    if (!store.state) throw new Error('No campaign is open')
    return store.state
  }) as ComputedRef<Campaign<T>>
  return { campaign, game: gameOf(campaign.value), dispatch: store.dispatch }
}

/** The planned game that is being set up: the one that the address names, or else the next. */
function usePlanned() {
  const { campaign } = useOpenCampaign()
  const route = inject(routeLocationKey)
  return computed(() => fixtureToSetUp(campaign.value, route?.query.plan))
}

/** The open campaign as its game sees it, for builders and set-up wizards. */
export function useCampaign<T extends GameTypes>() {
  const { campaign, dispatch } = useOpenCampaign<T>()
  const planned = usePlanned()
  // One id for the life of the wizard, so that a repeated Start makes one match.
  let matchId = newId()

  return {
    campaign: computed(() => viewOf(campaign.value)),
    planned,
    editRoster: (command: T['rosterCommand']) => dispatch({ type: 'roster', command }),
    /** Adds to the aftermath of a finished match. */
    amend: (matchId: string, amendment: T['amendment']) =>
      dispatch({ type: 'amend', matchId, amendment }),
    /** Writes passages of a match's story, finished or not. A blank one is rubbed out. */
    writeStory: (matchId: string, passages: Written) =>
      dispatch({ type: 'write-story', matchId, passages }),
    /** Acts in a match from outside its tracker. */
    playIn: (matchId: string, command: T['command']) =>
      dispatch({ type: 'play', matchId, command, override: false }),
    /** In a club, a few words on the round or night that a match of these players would count in. */
    roundNote: (playerIds: string[]) =>
      roundNoteFor(campaign.value, planned.value?.id ?? null, {
        playerIds,
        day: eveningOf(Date.now()),
        at: new Date().toISOString(),
      }),
    /** Starts a match and goes to its tracker. */
    async start(setup: T['setup'], rulings: Partial<T['rulings']> = {}): Promise<boolean> {
      const planId = planned.value?.id ?? null
      const day = eveningOf(Date.now())
      if (!(await dispatch({ type: 'start', matchId, setup, rulings, planId, day }))) return false
      await router.push(`/campaign/play/${matchId}`)
      matchId = newId()
      return true
    },
    goToSetup: () => router.push('/campaign/setup'),
    goToOverview: () => router.push('/campaign/overview'),
    goToAfterGame: (matchId: string) => router.push(afterGamePath(matchId)),
    goToRoster: () => router.push('/campaign/roster'),
  }
}

/** Opens the print dialog, with these sheets ticked. */
export function openPrint(
  options: { parts?: string[]; matchId?: string; onlyId?: string; setup?: unknown } = {},
): void {
  useShellStore().overlay = { name: 'print', ...options }
}
