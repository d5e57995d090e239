<script setup lang="ts">
import { computed } from 'vue'
import { escapeWords, type Profile } from '@shared/games/project-z/match/lookups'
import { fighterCorrection, killerOffers } from '@shared/games/project-z/match/offers/corrections'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { bound, optionsOf } from '@renderer/ui/fields/fields'
import { useFight } from '../use-fight'
import OfferSelect from './OfferSelect.vue'

/** A miniature's state, its killer and whether it got away: all that is scored of it except Loot. */
defineProps<{ profile: Profile }>()
const { fight, take } = useFight()
const HEALTH = optionsOf({ operative: 'Operative', shocked: 'Shocked', slain: 'Slain' })
const away = computed(() => escapeWords(fight.value))
</script>

<template>
  <ChoiceGroup
    label="State"
    hide-label
    :options="HEALTH"
    v-bind="
      bound(profile.fighter.health, (health) => take(fighterCorrection(profile.id, { health })))
    "
  />
  <OfferSelect
    v-if="profile.fighter.health === 'slain'"
    class="killer"
    label="Slain by"
    :offers="killerOffers(fight, profile)"
  />
  <CheckField
    v-else-if="away"
    :label="away"
    v-bind="
      bound(profile.fighter.escaped, (escaped) => take(fighterCorrection(profile.id, { escaped })))
    "
  />
</template>

<style scoped>
.killer {
  flex: 1 1 12rem;
  max-width: 24rem;
}
</style>
