<script setup lang="ts">
import { Pencil, Plus, Trash2 } from '@lucide/vue'
import { ref } from 'vue'
import { SPECIAL_KIND } from '@shared/games/infection/collection'
import {
  describeSpecial,
  Equipment,
  EQUIPMENT_KINDS,
  type Special,
} from '@shared/games/infection/data/stage'
import { newId } from '@renderer/kit/use-campaign'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import TextField from '@renderer/ui/fields/TextField.vue'
import CollectionMenu from '../collection/CollectionMenu.vue'
import SpecialEditor from '../collection/SpecialEditor.vue'
import { RANGE_OPTIONS } from '../parts/choices'

const specials = defineModel<Special[]>('specials', { required: true })
const equipment = defineModel<Equipment[]>('equipment', { required: true })
const editing = ref<string | null>(null)

const without = <T extends { id: string }>(items: T[], id: string) =>
  items.filter((one) => one.id !== id)
const change = (id: string, part: Partial<Equipment>) =>
  (equipment.value = equipment.value.map((one) => (one.id === id ? { ...one, ...part } : one)))

const KINDS = Equipment.shape.kind.options.map((kind) => {
  const { name, effect } = EQUIPMENT_KINDS[kind]
  const run = () =>
    (equipment.value = [...equipment.value, { id: newId(), name, kind, range: 'near' }])
  return { label: `${name}: ${effect}`, adds: true, run }
})
</script>

<template>
  <div class="stack">
    <template v-for="(one, index) in specials" :key="one.id">
      <div class="row">
        <p class="grow">
          <b>
            <bdi>{{ one.name }}</bdi>
          </b>
          <br />
          <span class="soft small">{{ describeSpecial(one) }}. {{ one.notes }}</span>
        </p>
        <AppButton
          variant="quiet"
          :icon="Pencil"
          :label="`Edit ${one.name}`"
          :aria-expanded="editing === one.id"
          @click="editing = editing === one.id ? null : one.id"
        />
        <AppButton
          variant="quiet"
          :icon="Trash2"
          :label="`Remove ${one.name}`"
          @click="specials = without(specials, one.id)"
        />
      </div>
      <SpecialEditor
        v-if="editing === one.id"
        :model-value="one"
        @update:model-value="specials = specials.with(index, $event)"
      />
    </template>
    <div v-for="one in equipment" :key="one.id" class="row field-row">
      <TextField
        class="grow"
        :model-value="one.name"
        :label="EQUIPMENT_KINDS[one.kind].name"
        lazy
        :of="one.id"
        required
        @update:model-value="change(one.id, { name: $event })"
      />
      <SelectField
        :model-value="one.range"
        label="Range"
        :options="RANGE_OPTIONS"
        @update:model-value="change(one.id, { range: $event })"
      />
      <AppButton
        variant="quiet"
        :icon="Trash2"
        :label="`Remove ${one.name}`"
        @click="equipment = without(equipment, one.id)"
      />
    </div>
    <div class="row">
      <CollectionMenu
        :kind="SPECIAL_KIND"
        :editor="SpecialEditor"
        @pick="specials = [...specials, { ...$event, id: newId() }]"
      >
        Special Infected
      </CollectionMenu>
      <AppMenu :icon="Plus" :items="KINDS">Big Equipment</AppMenu>
    </div>
  </div>
</template>
