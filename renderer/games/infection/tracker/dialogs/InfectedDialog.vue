<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { tokensOf } from '@shared/games/infection/match/lookups'
import { HORDE } from '@shared/games/infection/roster/sheet'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import { useJourney } from '../use-journey'
import ModifierMenu from './ModifierMenu.vue'

const { state, play, name, close } = useJourney()
</script>

<template>
  <AppDialog title="The Infected" @close="close">
    <p class="soft small">Any number can be corrected by hand.</p>
    <div class="row">
      <NumberStepper
        :model-value="state.pool"
        label="Pool"
        :max="9999"
        @update:model-value="play({ type: 'correct-pool', value: $event })"
      />
      <NumberStepper
        v-if="state.fight"
        :model-value="state.fight.ha"
        label="HA"
        :max="10"
        @update:model-value="play({ type: 'correct-ha', value: $event })"
      />
    </div>
    <template v-if="state.fight">
      <div
        v-for="{ id } in [{ id: HORDE }, ...state.fight.specials]"
        :key="id"
        class="row field-row"
      >
        <NumberStepper
          :model-value="tokensOf(state.fight, id)"
          :label="`${name(id)}’s tokens`"
          :max="id === HORDE ? 9999 : 99"
          @update:model-value="play({ type: 'correct-tokens', id, value: $event })"
        />
        <ModifierMenu :who="id" />
      </div>
      <div v-for="{ id, name: title, worked } in state.fight.equipment" :key="id" class="row">
        <bdi class="grow">{{ title }}</bdi>
        <AppButton
          v-if="worked"
          @click="play({ type: 'correct-equipment', equipmentId: id, remove: false })"
        >
          As new
        </AppButton>
        <AppButton
          variant="quiet"
          :icon="Trash2"
          :label="`Remove ${title}`"
          @click="play({ type: 'correct-equipment', equipmentId: id, remove: true })"
        />
      </div>
    </template>
  </AppDialog>
</template>
