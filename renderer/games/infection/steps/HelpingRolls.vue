<script setup lang="ts">
import { computed, ref } from 'vue'
import { percent } from '@shared/core/odds'
import type { RoadRoll as Roll } from '@shared/games/infection/director/offers'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import KeyButton from './KeyButton.vue'
import RoadRoll from './RoadRoll.vue'

/** Rolls that may be made unasked. The slot shows until one is chosen. */
const props = defineProps<{ offers: Roll[] }>()
const emit = defineEmits<{ take: [offer: Roll] }>()
const label = ref<string>()
const chosen = computed(() => props.offers.find((one) => one.label === label.value))

function take(offer: Roll) {
  label.value = undefined
  emit('take', offer)
}
</script>

<template>
  <template v-if="chosen">
    <div class="row">
      <h3 class="grow">{{ chosen.label }}</h3>
      <KeyButton text="Back" letter="B" @press="label = undefined" />
    </div>
    <p v-if="chosen.command.type === 'avert'" class="small">
      A success takes the token back. A failure makes it two, and a Fight starts at once.
    </p>
    <RoadRoll :offer="chosen" text="Roll it" @take="take" />
  </template>
  <template v-else>
    <div v-if="offers.length" class="row">
      <AppButton v-for="one in offers" :key="one.label" @click="label = one.label">
        {{ one.label }} ({{ percent(one.chance) }})
      </AppButton>
    </div>
    <slot />
  </template>
</template>
