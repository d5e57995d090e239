<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Use } from '@shared/games/infection/match/commands'
import type { PhoneGo } from '@shared/games/infection/phone/go'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import KillDice from './KillDice.vue'

type Offered = PhoneGo['others'][number]['uses'][number]

/** What an NFA success can do. One with nothing more to choose is done at a tap. */
const props = defineProps<{ uses: Offered[] }>()
const emit = defineEmits<{ use: [use: Use] }>()
const openedAt = ref(-1)
const opened = computed(() => props.uses[openedAt.value])

const loneChoice = ({ choices, rating }: Offered) =>
  choices.length === 1 && !rating ? choices[0] : undefined

function titleOf(offer: Offered): string {
  const detail = loneChoice(offer)?.label
  return detail && detail !== offer.does ? `${offer.label}: ${detail}` : offer.label
}

function choose(offer: Offered, index: number) {
  const lone = loneChoice(offer)
  if (lone) emit('use', lone.use)
  else openedAt.value = index
}

function fire(dice: number[]) {
  const use = opened.value?.choices[0]?.use
  if (use?.type === 'equipment') emit('use', { ...use, dice })
}
</script>

<template>
  <template v-if="opened">
    <div class="row">
      <h2 class="grow">{{ opened.label }}</h2>
      <AppButton @click="openedAt = -1">Back</AppButton>
    </div>
    <KillDice v-if="opened.rating" :rating="opened.rating" @rolled="fire" />
    <div v-else class="thumbs">
      <AppButton
        v-for="({ label, use }, index) in opened.choices"
        :key="index"
        @click="emit('use', use)"
      >
        {{ label }}
      </AppButton>
    </div>
  </template>
  <template v-else>
    <AppButton
      v-for="(offer, index) in uses"
      :key="index"
      class="explained"
      @click="choose(offer, index)"
    >
      {{ titleOf(offer) }}
      <small>{{ offer.does }}</small>
    </AppButton>
  </template>
</template>
