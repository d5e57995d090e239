<script setup lang="ts">
import { computed, ref } from 'vue'
import { MAX_MARKS } from '@shared/games/adrenaline/data/board'
import type { Command } from '@shared/games/adrenaline/match/commands'
import { isGone, seatsOf, type Arena } from '@shared/games/adrenaline/match/state'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import TargetButton from '../phone/TargetButton.vue'

/** Bare damage: who is hit, any marks, and the number that deals it. */
const props = defineProps<{ arena: Arena; seat: number }>()
const emit = defineEmits<{ act: [command: Command] }>()
const MAX_DAMAGE = 6
const MARKS = Array.from({ length: MAX_MARKS + 1 }, (_, value) => ({
  value,
  label: String(value),
}))

const rivals = computed(() =>
  seatsOf(props.arena).filter((seat) => seat !== props.seat && !isGone(props.arena, seat)),
)
const targets = ref<number[]>([])
const marks = ref(0)

function toggle(seat: number) {
  const others = targets.value.filter((other) => other !== seat)
  targets.value = others.length < targets.value.length ? others : [...others, seat]
}

const deal = (damage: number) =>
  emit('act', {
    type: 'attack',
    attacker: props.seat,
    targets: targets.value,
    damage,
    marks: marks.value,
  })
</script>

<template>
  <div class="thumbs" role="group" aria-label="Targets">
    <TargetButton
      v-for="rival in rivals"
      :key="rival"
      :arena="arena"
      :seat="rival"
      :aria-pressed="targets.includes(rival)"
      @click="toggle(rival)"
    />
  </div>
  <ChoiceGroup v-model="marks" label="Marks" :options="MARKS" />
  <p class="soft small">
    <b>Damage</b>
  </p>
  <div class="thumbs damage">
    <AppButton
      v-for="damage in MAX_DAMAGE"
      :key="damage"
      :label="`${damage} damage`"
      :disabled="!targets.length"
      @click="deal(damage)"
    >
      {{ damage }}
    </AppButton>
  </div>
  <AppButton v-if="marks" :disabled="!targets.length" @click="deal(0)">Only the marks</AppButton>
</template>

<style scoped>
.damage {
  --thumb: 2.5rem;

  gap: var(--space-1);
}
</style>
