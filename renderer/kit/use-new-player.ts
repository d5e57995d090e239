import { computed, ref, type Ref } from 'vue'
import { playersOf } from '@shared/campaign/campaign'
import { namesakeOf } from '@shared/campaign/season/names'
import { newId, useOpenCampaign } from './use-campaign'

/** Adds the player whose name is typed, but first asks about a name that is nearly another's. */
export function useNewPlayer(typed: Ref<string>, onSettled: (id: string) => void = () => {}) {
  const { campaign, dispatch } = useOpenCampaign()
  const name = computed(() => typed.value.trim())
  const namesake = computed(() => namesakeOf(name.value, playersOf(campaign.value)))
  const askedAbout = ref<string | null>(null)

  async function addAnyway(): Promise<void> {
    const player = { id: newId(), name: name.value }
    askedAbout.value = null
    // Emptied at once, so that the next name can be typed while this one is saved.
    typed.value = ''
    if (await dispatch({ type: 'add-player', ...player })) onSettled(player.id)
    else typed.value = player.name
  }

  async function takeNamesake(): Promise<void> {
    if (!namesake.value) return
    const { id, active } = namesake.value
    if (!active && !(await dispatch({ type: 'set-player-active', id, active: true }))) return
    askedAbout.value = null
    typed.value = ''
    onSettled(id)
  }

  async function add(): Promise<void> {
    if (!name.value) return
    if (namesake.value) askedAbout.value = name.value
    else await addAnyway()
  }

  /** The props and handlers of `ClubNames`. */
  const club = computed(() => ({
    players: playersOf(campaign.value),
    typed: name.value,
    atFirst: 4,
    onPick(picked: string) {
      typed.value = picked
      return add()
    },
  }))

  /** The props and handlers of a `NamesakeQuestion`, while one is to be shown. */
  const question = computed(() =>
    askedAbout.value === name.value && namesake.value
      ? { name: name.value, namesake: namesake.value, onSame: takeNamesake, onOther: addAnyway }
      : null,
  )
  return { add, club, question }
}
