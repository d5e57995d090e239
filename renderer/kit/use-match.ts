import { Ban, Flag, Moon } from '@lucide/vue'
import { computed, inject, provide, type ComputedRef, type InjectionKey } from 'vue'
import type { GameTypes, Match } from '@shared/core/game'
import type { Outcome } from '@shared/core/outcome'
import { preview } from '@shared/core/preview'
import { router } from '../client/router'
import type { MenuItem } from '../ui/controls/menu-item'
import { useKeys } from '../ui/input/keys'
import { plain } from '../ui/plain'
import { showToast } from '../ui/toast'
import { pathAfter } from './after-game'
import { useOpenCampaign } from './use-campaign'

export interface TrackedMatch<T extends GameTypes> {
  match: ComputedRef<Match<T>>
  state: ComputedRef<T['state']>
  rulings: ComputedRef<T['rulings']>
  /** A past frame is on show: the tracker is inert, and should open nothing and take no focus. */
  isReplay: boolean
  /** True once it is saved. A refusal is shown to the user, with "Do it anyway". */
  play(command: T['command']): Promise<boolean>
  /** What a command would do now. */
  preview(command: T['command']): { outcome: Outcome; state: T['state'] }
  /** For the tracker's own menu: stop here and score, carry on another day, and abandon. */
  closing: ComputedRef<MenuItem[]>
  /** Stores the result, and goes to what follows it, or else the campaign's overview. */
  finish(): Promise<boolean>
}

const KEY: InjectionKey<TrackedMatch<GameTypes>> = Symbol('match')

async function leave(): Promise<void> {
  await router.push('/campaign/overview')
  showToast({ tone: 'good', text: 'It is all saved. Continue from here whenever you like.' })
}

export function provideMatch(match: ComputedRef<Match>, isReplay: boolean): void {
  const { campaign, game, dispatch } = useOpenCampaign()
  const state = computed(() => match.value.state)
  const rulings = computed(() => match.value.rulings)

  async function send(command: unknown, override: boolean): Promise<boolean> {
    if (isReplay) return false
    const overrule = override ? undefined : () => send(command, true)
    return dispatch({ type: 'play', matchId: match.value.id, command, override }, overrule)
  }

  const closing = computed(() => [
    {
      label: 'Stop here and score',
      icon: Flag,
      disabled: !game.unfinished(state.value),
      run: () => dispatch({ type: 'stop', matchId: match.value.id }),
    },
    { label: 'Carry on another day', icon: Moon, run: leave },
    {
      label: 'Abandon',
      icon: Ban,
      run: () => dispatch({ type: 'abandon', matchId: match.value.id }),
    },
  ])
  if (!isReplay)
    useKeys(() => closing.value.map(({ label, ...item }) => ({ keys: [], does: label, ...item })))

  provide(KEY, {
    closing,
    match,
    state,
    rulings,
    isReplay,
    play: (command) => send(plain(command), false),
    preview: (command) =>
      preview(game, state.value, plain(command), { rulings: rulings.value, override: false }),
    async finish() {
      const matchId = match.value.id
      const isDone = !isReplay && (await dispatch({ type: 'finish', matchId }))
      if (isDone) await router.push(pathAfter(campaign.value, matchId))
      return isDone
    },
  })
}

/** The match on show, for any component inside a tracker. */
export function useMatch<T extends GameTypes>(): TrackedMatch<T> {
  const tracked = inject(KEY)
  if (!tracked) throw new Error('useMatch is for components inside a tracker')
  return tracked as TrackedMatch<T>
}
