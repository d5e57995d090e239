<script setup lang="ts">
import { Pencil, Star } from '@lucide/vue'
import { computed, ref } from 'vue'
import { plural } from '@shared/core/words'
import { advancesToChoose, serving } from '@shared/games/project-z/hold-out/offers'
import { partOf } from '@shared/games/project-z/roster/aftermath'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AdvancesDialog from './AdvancesDialog.vue'
import ExperienceRow from './ExperienceRow.vue'
import { useAfterGame } from './use-after-game'

const { game, team, rulings, hasFacts, isLatest } = useAfterGame()
const isCorrecting = ref(!hasFacts.value)
const isChoosing = ref(false)
const waiting = computed(() => (isLatest.value ? advancesToChoose(team.value, rulings.value) : []))
const rows = computed(() => {
  const parts = game.value.aftermath.teams[team.value.id]
  return serving(team.value)
    .map((one) => ({ ...one, ...partOf(parts, one.miniature) }))
    .filter(({ part }) => part?.end !== 'slain')
})
</script>

<template>
  <AppPanel title="2. Experience" aria-label="Experience">
    <template #actions>
      <AppButton
        variant="quiet"
        :icon="Pencil"
        :aria-pressed="isCorrecting"
        @click="isCorrecting = !isCorrecting"
      >
        Correct
      </AppButton>
    </template>
    <AppButton v-if="waiting.length" variant="primary" :icon="Star" @click="isChoosing = true">
      Choose {{ plural(waiting.length, 'advance') }}
    </AppButton>
    <AdvancesDialog v-if="isChoosing" :waiting="waiting" @close="isChoosing = false" />
    <ul>
      <ExperienceRow
        v-for="row in rows"
        :key="row.miniature.number"
        v-bind="row"
        :is-correcting="isCorrecting"
      />
    </ul>
    <p class="soft small">The Slain gain none, and lose none.</p>
  </AppPanel>
</template>
