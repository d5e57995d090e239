<script setup lang="ts">
import { knownIn, type miniaturesOf, type Team } from '@shared/games/project-z/roster/team'
import AppPanel from '@renderer/ui/AppPanel.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { bound } from '@renderer/ui/fields/fields'
import { useSetup } from './use-setup'

const props = defineProps<{
  team: Team
  able: ReturnType<typeof miniaturesOf>
  chosen: number[]
  due: number
}>()
const { draft } = useSetup()
const carries = (number: number) => props.chosen.includes(number)

function pick(number: number, isCarrier: boolean) {
  const others = props.chosen.filter((other) => other !== number)
  draft.value.carriers[props.team.id] = isCarrier ? [...others, number] : others
}
</script>

<template>
  <AppPanel :title="`Who carries the Loot? ${chosen.length} of ${due}`">
    <div class="carriers">
      <CheckField
        v-for="one in able"
        :key="one.miniature.number"
        :label="knownIn(team, one)"
        :disabled="!carries(one.miniature.number) && chosen.length >= due"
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
