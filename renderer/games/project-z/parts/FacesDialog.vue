<script setup lang="ts">
import { Face, FaceTrait, traitText } from '@shared/games/project-z/data/traits'
import type { ProjectZ } from '@shared/games/project-z/types'
import { useCampaign } from '@renderer/kit/use-campaign'
import AppDialog from '@renderer/ui/AppDialog.vue'
import { bound } from '@renderer/ui/fields/fields'
import SelectField from '@renderer/ui/fields/SelectField.vue'

const emit = defineEmits<{ close: [] }>()
const { campaign, editRoster } = useCampaign<ProjectZ>()
const options = [
  { value: null, label: 'Not named' },
  ...Face.options.map((face) => ({ value: face, label: face })),
]
</script>

<template>
  <AppDialog title="Die faces" width="wide" @close="emit('close')">
    <p class="soft small">
      Your book shows a face of the Combat die for each of these traits. Copy them here once, and
      the reminders, the odds and the sheets will use them.
    </p>
    <div class="faces">
      <SelectField
        v-for="trait in FaceTrait.options"
        :key="trait"
        :label="trait"
        :hint="traitText({ name: trait, x: 0 }, campaign.roster.faces)"
        :options="options"
        v-bind="
          bound(campaign.roster.faces[trait] ?? null, (face) =>
            editRoster({ type: 'name-face', trait, face }),
          )
        "
      />
    </div>
  </AppDialog>
</template>

<style scoped>
.faces {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
  align-items: start;
  gap: var(--space-3);
}
</style>
