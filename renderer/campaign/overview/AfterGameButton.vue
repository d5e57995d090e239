<script setup lang="ts">
import { ListChecks } from '@lucide/vue'
import { computed } from 'vue'
import { afterGameOf } from '@shared/campaign/ledger/ledger'
import type { Match } from '@shared/core/game'
import { afterGamePath } from '../../kit/after-game'
import { useOpenCampaign } from '../../kit/use-campaign'
import AppButton from '../../ui/controls/AppButton.vue'

/**
 * Opens a match's after-game screen. The latest match always offers it, for spending Supplies late.
 */
const props = defineProps<{ match: Match; isLast: boolean }>()
const { campaign, game } = useOpenCampaign()
const toDo = computed(() => afterGameOf(campaign.value, props.match))
</script>

<template>
  <AppButton
    v-if="toDo && (toDo.length || isLast)"
    :icon="ListChecks"
    :data-due="toDo.length > 0"
    @click="$router.push(afterGamePath(match.id))"
  >
    {{ toDo[0] ?? `After the ${game.words.match}` }}
  </AppButton>
</template>

<style scoped>
.button[data-due='true'] {
  border-color: var(--warn);
  background: var(--warn-wash);
}
</style>
