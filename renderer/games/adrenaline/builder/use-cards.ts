import { computed } from 'vue'
import { ABILITY_KIND, OWN_WEAPON_KIND } from '@shared/games/adrenaline/collection'
import type { OwnWeaponIndex } from '@shared/games/adrenaline/data/cards'
import type { CharacterId } from '@shared/games/adrenaline/data/characters'
import { abilityOf, ownWeaponOf, playedCards } from '@shared/games/adrenaline/roster/cards'
import type { Adrenaline } from '@shared/games/adrenaline/types'
import { useCampaign } from '@renderer/kit/use-campaign'
import { useCollection } from '@renderer/kit/use-collection'

/** Each character's cards: the collection's, else stand-ins. */
export function useCards() {
  const { campaign } = useCampaign<Adrenaline>()
  const abilities = useCollection(ABILITY_KIND)
  const weapons = useCollection(OWN_WEAPON_KIND)
  const typed = computed(() => ({ abilities: abilities.own.value, ownWeapons: weapons.own.value }))
  return {
    typed,
    played: computed(() => playedCards(campaign.value.matches)),
    ability: (character: CharacterId) => abilityOf(character, typed.value.abilities),
    ownWeapon: (character: CharacterId, slot: OwnWeaponIndex) =>
      ownWeaponOf(character, slot, typed.value.ownWeapons),
  }
}
