<script setup lang="ts">
import { Minus, Plus, Shield, Swords, Zap } from '@lucide/vue'
import { Face } from '@shared/games/project-z/data/traits'
import { MAX_EXTRA_DICE } from '@shared/games/project-z/match/commands'
import AppButton from '@renderer/ui/controls/AppButton.vue'

/** Combat dice, blank until they are rolled. Each tap turns one to its next face. */
const props = defineProps<{ label: string; faces: (Face | null)[]; extra: number }>()
const emit = defineEmits<{ change: [faces: (Face | null)[]]; adjust: [extra: number] }>()
const ICONS = { hit: Swords, defence: Shield, surge: Zap }

function turn(die: number) {
  const face = props.faces[die]
  const next = Face.options[face ? Face.options.indexOf(face) + 1 : 0] ?? null
  emit('change', props.faces.with(die, next))
}
</script>

<template>
  <span class="dice" role="group" :aria-label="`${label} dice`" data-repeats>
    <span class="one-line adjust">
      <AppButton
        variant="quiet"
        :icon="Minus"
        label="Take a die away"
        :disabled="!faces.length || extra <= -MAX_EXTRA_DICE"
        @click="emit('adjust', extra - 1)"
      />
      <AppButton
        variant="quiet"
        :icon="Plus"
        label="Add a die"
        :disabled="extra >= MAX_EXTRA_DICE"
        @click="emit('adjust', extra + 1)"
      />
    </span>
    <button
      v-for="(face, die) in faces"
      :key="die"
      type="button"
      class="die"
      :data-face="face"
      :aria-label="`Die ${die + 1}: ${face ?? 'not rolled'}`"
      title="Tap in what you rolled, if you like"
      @click="turn(die)"
    >
      <component :is="ICONS[face]" v-if="face" :size="20" aria-hidden="true" />
    </button>
  </span>
</template>

<style scoped>
.dice {
  display: flex;
  flex-wrap: wrap;
}
/* The die is drawn inside its target, so that six fit in a row. */
.die {
  display: grid;
  place-items: center;
  width: var(--target);
  height: var(--target);
  border: 3px solid var(--surface);
  border-radius: 0.7rem;
  outline-offset: -3px;
  background: var(--page);
  box-shadow: inset 0 0 0 2px var(--line-strong);
}
/* These come first, so that they stay under the finger as dice come and go. */
.adjust {
  gap: 0;
}
.die[data-face='hit'] {
  background: var(--accent);
  box-shadow: none;
  color: var(--on-fill);
}
</style>
