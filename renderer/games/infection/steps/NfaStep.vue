<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Range } from '@shared/games/infection/data/weapons'
import type { Use } from '@shared/games/infection/match/commands'
import { byId } from '@shared/games/infection/match/lookups'
import { nfaOffers } from '@shared/games/infection/match/offers/kit'
import type { InFight } from '@shared/games/infection/match/state'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { PLACEMENT_OPTIONS } from '../parts/choices'
import ChoiceButtons from './ChoiceButtons.vue'
import FindMenu from '../tracker/dialogs/FindMenu.vue'
import KeyButton from './KeyButton.vue'
import { useJourney } from '../tracker/use-journey'
import EquipmentChoices from './EquipmentChoices.vue'

const props = defineProps<{
  state: InFight
  who: string
  range: Range
  take: (use: Use) => Promise<boolean>
}>()
const { rulings } = useJourney()
const on = ref(rulings.value.modifier)
const openedId = ref<string | null>(null)
const offered = computed(() => nfaOffers(props.state, props.who, props.range, on.value))
const opened = computed(() => byId(offered.value, openedId.value))
const use = computed(() => opened.value?.choices[0]?.use)

/** These have nothing more to say, so a lone one is made at once. The others open their choices. */
const WHOLE_USES: Use['type'][] = ['hold-off', 'free', 'first-aid', 'hand-over']

const buttons = computed(() =>
  offered.value.map(({ id, label, choices }) => {
    const only = choices.length === 1 ? choices[0] : undefined
    const isWhole = only && WHOLE_USES.includes(only.use.type)
    return {
      label: isWhole ? label : `${label}…`,
      hint: only?.label,
      run: () => (isWhole ? props.take(only.use) : (openedId.value = id)),
    }
  }),
)
const details = computed(() =>
  (opened.value?.choices ?? []).map((choice) => ({
    label: choice.label,
    run: () => props.take(choice.use),
  })),
)
</script>

<template>
  <template v-if="opened && use">
    <div class="row">
      <h3 class="grow">{{ opened.label }}</h3>
      <KeyButton text="Back" letter="B" @press="openedId = null" />
    </div>
    <ChoiceGroup
      v-if="opened.givesModifier"
      v-model="on"
      label="The modifier goes"
      :options="PLACEMENT_OPTIONS"
    />
    <EquipmentChoices
      v-if="use.type === 'equipment' && opened.piece"
      :state="state"
      :piece="opened.piece"
      :offered="use"
      @use="take($event)"
    />
    <div v-else-if="use.type === 'search'" class="row">
      <FindMenu :who="who" :find="(found) => take({ type: 'search', found })" />
      <KeyButton text="Finds nothing" letter="N" @press="take(use)" />
    </div>
    <ChoiceButtons v-else :choices="details" />
  </template>
  <template v-else>
    <ChoiceButtons :choices="buttons" />
    <div class="row"><slot /></div>
  </template>
</template>
