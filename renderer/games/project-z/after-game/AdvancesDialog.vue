<script setup lang="ts">
import { computed, ref } from 'vue'
import { plural } from '@shared/core/words'
import { readTrait, traitText } from '@shared/games/project-z/data/traits'
import { advanceName, isStat, type Advance } from '@shared/games/project-z/hold-out/advances'
import type { advancesToChoose } from '@shared/games/project-z/hold-out/offers'
import { shownNumber } from '@shared/games/project-z/roster/team'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { bound } from '@renderer/ui/fields/fields'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import MiniatureName from '../parts/MiniatureName.vue'
import { useAfterGame } from './use-after-game'

/** All of a team's waiting advances. Any that is left unpicked goes on waiting. */
const props = defineProps<{ waiting: ReturnType<typeof advancesToChoose> }>()
const emit = defineEmits<{ close: [] }>()
const { team, enter } = useAfterGame()
const picked = ref<Record<number, Advance | null>>({})
const entries = computed(() =>
  props.waiting.flatMap(({ miniature: { number } }) => {
    const advance = picked.value[number]
    return advance ? ({ type: 'advance', number, advance } as const) : []
  }),
)

const statsIn = (choices: Advance[]) =>
  choices.filter(isStat).map((value): { value: Advance | null; label: string } => ({
    value,
    label: advanceName(value),
  }))
const traitsIn = (choices: Advance[]) => [
  { value: null, label: 'Or a trait…' },
  ...choices
    .filter((advance) => !isStat(advance))
    .map((value) => ({ value, label: `${value}: ${traitText(readTrait(value))}` })),
]

function pick(number: number, only?: 'traits') {
  const advance = picked.value[number]
  return bound(
    advance && !(only && isStat(advance)) ? advance : null,
    (to) => (picked.value[number] = to),
  )
}

async function take() {
  const taken = entries.value
  picked.value = {}
  for (const entry of taken) await enter(entry)
  emit('close')
}
</script>

<template>
  <AppDialog :title="`Advances for ${team.name}`" width="wide" @close="emit('close')">
    <ul>
      <li v-for="{ unit, miniature, choices } in waiting" :key="miniature.number" class="row">
        <MiniatureName class="grow" v-bind="{ team, unit, miniature }" />
        <ChoiceGroup
          :label="`Advance of #${shownNumber(miniature)}`"
          hide-label
          :options="statsIn(choices)"
          v-bind="pick(miniature.number)"
        />
        <SelectField
          class="trait"
          :label="`Trait for #${shownNumber(miniature)}`"
          hide-label
          :options="traitsIn(choices)"
          v-bind="pick(miniature.number, 'traits')"
        />
      </li>
    </ul>
    <template #actions>
      <AppButton variant="primary" :disabled="!entries.length" @click="take">
        Take {{ entries.length ? plural(entries.length, 'advance') : 'them' }}
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
li {
  padding-block: var(--space-1);
  border-top: 1px solid var(--line);
}
.miniature-name {
  flex-basis: 10rem;
}
li :deep(.choice) {
  padding-inline: var(--space-2);
}
.trait {
  width: 10rem;
}
</style>
