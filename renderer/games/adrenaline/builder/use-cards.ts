import { computed } from 'vue'
import { isEqual } from '@shared/core/is-equal'
import { ABILITY_KIND, OWN_WEAPON_KIND } from '@shared/games/adrenaline/collection'
import type { OwnWeaponIndex } from '@shared/games/adrenaline/data/cards'
import type { CharacterId } from '@shared/games/adrenaline/data/characters'
import { abilityOf, cardsFor, ownWeaponOf } from '@shared/games/adrenaline/roster/cards'
import type { Adrenaline } from '@shared/games/adrenaline/types'
import { useCampaign } from '@renderer/kit/use-campaign'
import { useCollection } from '@renderer/kit/use-collection'

/** Each character's cards: those typed in on this laptop or kept by the league, else stand-ins. */
export function useCards() {
  const { campaign, editRoster } = useCampaign<Adrenaline>()
  const abilities = useCollection(ABILITY_KIND)
  const weapons = useCollection(OWN_WEAPON_KIND)
  const typed = computed(() =>
    cardsFor(campaign.value, { abilities: abilities.own.value, ownWeapons: weapons.own.value }),
  )
  return {
    typed,
    ability: (character: CharacterId) => abilityOf(character, typed.value.abilities),
    ownWeapon: (character: CharacterId, slot: OwnWeaponIndex) =>
      ownWeaponOf(character, slot, typed.value.ownWeapons),
    /** Copies them into the league, if it lacks any. */
    async keep() {
      const { cards = { abilities: [], ownWeapons: [] } } = campaign.value.roster
      if (!isEqual(cards, typed.value)) await editRoster({ type: 'keep-cards', cards: typed.value })
    },
  }
}
