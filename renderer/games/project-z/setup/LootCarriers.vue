<script setup lang="ts">
import { computed } from 'vue'
import { carrierOffers } from '@shared/games/project-z/match/rules/lineup'
import { knownIn } from '@shared/games/project-z/roster/team'
import AppPanel from '@renderer/ui/AppPanel.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { bound } from '@renderer/ui/fields/fields'
import { useSetup } from './use-setup'

const { draft, rulings, byZone } = useSetup()
const team = computed(() => byZone.value[0]!.tonight)
const offered = computed(() =>
  carrierOffers(team.value, rulings.value, draft.value.carriers[team.value.id]),
)
const carries = (number: number) => offered.value.chosen.includes(number)

function pick(number: number, isCarrier: boolean) {
  const others = offered.value.chosen.filter((other) => other !== number)
  draft.value.carriers[team.value.id] = isCarrier ? [...others, number] : others
}
</script>

<template>
  <AppPanel :title="`Who carries the Loot? ${offered.chosen.length} of ${offered.due}`">
    <div class="carriers">
      <CheckField
        v-for="one in offered.able"
        :key="one.miniature.number"
        :label="knownIn(team, one)"
        :disabled="!carries(one.miniature.number) && offered.chosen.length >= offered.due"
        v-bind="
          bound(carries(one.miniature.number), (isCarrier) => pick(one.miniature.number, isCarrier))
        "
      />
    </div>
  </AppPanel>
</template>

<style scoped>
.carriers {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(14rem, 100%), 1fr));
  column-gap: var(--space-3);
}
</style>
