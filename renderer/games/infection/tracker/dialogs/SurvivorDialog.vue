<script setup lang="ts">
import { Pencil, Printer } from '@lucide/vue'
import { computed } from 'vue'
import { byId } from '@shared/core/by-id'
import type { CommandOf } from '@shared/games/infection/match/commands'
import { goalOffers } from '@shared/games/infection/match/offers/goals'
import type { Survivor } from '@shared/games/infection/match/state'
import { healthBoxes } from '@shared/games/infection/rulings'
import { openPrint } from '@renderer/kit/use-campaign'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import PhotoButton from '@renderer/ui/photo/PhotoButton.vue'
import AppPortrait from '@renderer/ui/portrait/AppPortrait.vue'
import { useGroup } from '../../builder/use-group'
import CoveredPart from '../../parts/CoveredPart.vue'
import GoalList from '../../parts/GoalList.vue'
import KitTags from '../../parts/KitTags.vue'
import SecretList from '../../parts/SecretList.vue'
import WeaponTable from '../../parts/WeaponTable.vue'
import { useJourney } from '../use-journey'
import FighterFields from './FighterFields.vue'
import KitActions from './KitActions.vue'

const props = defineProps<{ survivor: Survivor }>()
const { state, rulings, play, take, open, close } = useJourney()
const { setPhoto } = useGroup()
const who = props.survivor.id
const fighter = computed(() => byId(state.value.fight?.fighters ?? [], who))
const health = computed(() =>
  ['Unhurt', ...healthBoxes(rulings.value)].map((label, value) => ({ value, label })),
)
function print() {
  close()
  openPrint({ parts: ['characters'], onlyId: who })
}

const correct = (field: CommandOf<'correct-survivor'>['field'], value: number) =>
  play({ type: 'correct-survivor', who, field, value })
</script>

<template>
  <AppDialog :title="survivor.label" width="wide" @close="close">
    <div class="row">
      <AppPortrait :id="survivor.id" class="portrait" :photo="survivor.photo" />
      <div class="grow stack">
        <p v-if="survivor.concept" class="soft" dir="auto">{{ survivor.concept }}</p>
        <WeaponTable :sheet="survivor" />
      </div>
    </div>
    <div class="row"><KitTags :kit="survivor" /></div>
    <KitActions :who="who" />
    <CoveredPart what="Goals">
      <GoalList :goals="survivor.goals" :offers="goalOffers(state, who)" @take="take" />
    </CoveredPart>
    <CoveredPart v-if="survivor.secrets.length || survivor.notes" what="secrets and notes">
      <SecretList :sheet="survivor" />
    </CoveredPart>
    <h3>Correct by hand</h3>
    <ChoiceGroup
      :model-value="survivor.hits"
      label="Health"
      hide-label
      :options="health"
      @update:model-value="correct('hits', $event)"
    />
    <FighterFields
      v-if="state.fight && fighter && !survivor.death"
      :fight="state.fight"
      :fighter="fighter"
    />
    <div class="row counts">
      <NumberStepper
        :model-value="survivor.kills"
        label="Kills"
        :max="999999"
        @update:model-value="correct('kills', $event)"
      />
      <NumberStepper
        :model-value="survivor.rerolls"
        label="Re-rolls"
        @update:model-value="correct('rerolls', $event)"
      />
      <CheckField
        :model-value="survivor.isolated"
        label="Isolated"
        @update:model-value="correct('isolated', Number($event))"
      />
    </div>
    <template #actions>
      <PhotoButton
        :whose="survivor.label"
        :portrait-id="survivor.id"
        :photo="survivor.photo"
        :save="(photo) => setPhoto(who, photo)"
      >
        Photo
      </PhotoButton>
      <AppButton :icon="Printer" @click="print">Print</AppButton>
      <AppButton :icon="Pencil" @click="open({ name: 'sheet', id: who })">Edit sheet</AppButton>
      <AppButton variant="primary" @click="close">Done</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
:deep(.portrait) {
  width: 7rem;
  height: 7rem;
  margin-inline-end: var(--space-2);
}

.counts {
  align-items: end;
  column-gap: var(--space-3);
}
</style>
