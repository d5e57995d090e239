<script setup lang="ts">
import { Pencil, Trash2 } from '@lucide/vue'
import { isSample } from '@shared/games/project-z/data/card'
import { readTrait, traitText } from '@shared/games/project-z/data/traits'
import type { TeamEdit } from '@shared/games/project-z/roster/commands'
import type { Problem } from '@shared/games/project-z/roster/legality'
import { commonWeapons } from '@shared/games/project-z/roster/miniature-choices'
import { placesOf, type Team, type Unit } from '@shared/games/project-z/roster/team'
import type { Rulings } from '@shared/games/project-z/rulings'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppTag from '@renderer/ui/controls/AppTag.vue'
import SourceMark from '@renderer/ui/controls/SourceMark.vue'
import StatStrip from '../parts/StatStrip.vue'
import WeaponPicker from '../parts/WeaponPicker.vue'
import MiniatureRow from './MiniatureRow.vue'

defineProps<{
  team: Team
  unit: Unit
  rulings: Rulings
  problems: Problem[]
  edit: (edit: TeamEdit) => unknown
}>()
const emit = defineEmits<{ rewrite: [] }>()
</script>

<template>
  <AppPanel class="unit">
    <div class="row">
      <div class="grow title">
        <h2>
          <bdi>{{ unit.card.title }}</bdi>
        </h2>
        <p class="row">
          <SourceMark v-if="isSample(unit.card)" source="sample" />
          <AppTag v-if="unit.card.archetype" tone="accent">Archetype</AppTag>
          <AppTag
            v-for="(trait, index) in unit.card.traits"
            :key="index"
            :title="traitText(readTrait(trait))"
          >
            {{ trait }}
          </AppTag>
        </p>
      </div>
      <StatStrip :card="unit.card" />
      <AppButton
        variant="quiet"
        :icon="Pencil"
        :label="`Edit ${unit.card.title}`"
        @click="emit('rewrite')"
      />
      <AppButton
        variant="quiet"
        :icon="Trash2"
        :label="`Remove ${unit.card.title}`"
        @click="edit({ type: 'remove-card', unitId: unit.id })"
      />
    </div>
    <div
      v-if="unit.card.miniatures > 1"
      class="row all small"
      role="group"
      :aria-label="`All of ${unit.card.title}`"
    >
      <b>Arm all</b>
      <WeaponPicker
        v-for="(weaponId, hand) in commonWeapons(unit)"
        :key="hand"
        :label="`Weapon ${hand + 1} of all`"
        :weapon-id="weaponId"
        :copies="team.weapons"
        :pick="(weapon) => edit({ type: 'arm-card', unitId: unit.id, hand, weapon })"
      />
    </div>
    <MiniatureRow
      v-for="miniature in placesOf(unit)"
      :key="miniature.number"
      v-bind="{ team, miniature, rulings, edit }"
      :card="unit.card"
      :problems="problems.filter((problem) => problem.miniature === miniature.number)"
    />
  </AppPanel>
</template>

<style scoped>
.unit {
  gap: var(--space-2);
  padding: var(--space-3);
  border-left: 4px solid var(--accent);
}
.all > b {
  width: var(--target);
  line-height: 1.1;
  text-align: center;
}
.title {
  min-width: 12rem;
}
.title p {
  gap: var(--space-1);
  margin-top: var(--space-1);
}
</style>
