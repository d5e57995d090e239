<script setup lang="ts">
import { capitalised } from '@shared/core/words'
import type { GoalOffer } from '@shared/games/infection/match/offers/goals'
import { isPublicGoal, type Goal } from '@shared/games/infection/roster/sheet'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppTag from '@renderer/ui/controls/AppTag.vue'

/** A Survivor's Goals, each with its own of the `offers`. */
defineProps<{ goals: Goal[]; offers?: GoalOffer[] }>()
defineEmits<{ take: [offer: GoalOffer] }>()
</script>

<template>
  <div v-for="goal in goals" :key="goal.id" class="row">
    <p class="goal" dir="auto">
      <b>Goal:</b>
      {{ goal.text }}
    </p>
    <AppTag v-if="goal.status !== 'open'">
      {{ isPublicGoal(goal) ? 'Achieved, and public' : capitalised(goal.status) }}
    </AppTag>
    <AppButton
      v-for="offer in offers?.filter(({ command }) => command.goalId === goal.id)"
      :key="offer.label"
      @click="$emit('take', offer)"
    >
      {{ offer.label }}
    </AppButton>
  </div>
  <p v-if="!goals.length" class="soft">No Goal is on their sheet yet.</p>
</template>

<style scoped>
.goal {
  flex: 1 1 max(10em, 100% - 16rem);
  min-width: 0;
}
</style>
