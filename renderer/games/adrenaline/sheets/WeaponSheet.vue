<script setup lang="ts">
import { describeEffect, describeExtra } from '@shared/games/adrenaline/data/effect'
import { EFFECTS } from '@shared/games/adrenaline/data/effects'
import { POWERUPS } from '@shared/games/adrenaline/data/powerups'
import { WEAPONS, WEAPONS_BY_NAME } from '@shared/games/adrenaline/data/weapons'
import SourceMark from '@renderer/ui/controls/SourceMark.vue'
import RuledSheet from '@renderer/ui/paper/RuledSheet.vue'
import CubeRow from '../parts/CubeRow.vue'

defineOptions({ inheritAttrs: false })
const LEADS = { basic: '', optional: 'Add', alternate: 'Or' }
const weapons = WEAPONS_BY_NAME.map((id) => ({ ...WEAPONS[id], effects: EFFECTS[id] }))
</script>

<template>
  <RuledSheet>
    <h1>Weapons and powerups</h1>
    <p class="small">
      The cubes beside a weapon reload it. Grabbing it costs all but the first.
      <SourceMark source="reported" />
    </p>
    <div class="cards">
      <div v-for="{ name, reload, effects } in weapons" :key="name" class="card">
        <h3>
          {{ name }}
          <CubeRow :cubes="reload" />
        </h3>
        <p v-for="effect in effects" :key="effect.id">
          <b v-if="effect.kind !== 'basic'">
            {{ LEADS[effect.kind] }} {{ effect.name }} ({{ describeExtra(effect) || 'free' }}):
          </b>
          {{ describeEffect(effect) }}
        </p>
      </div>
      <div v-for="{ name, text } in POWERUPS" :key="name" class="card">
        <h3>Powerup: {{ name }}</h3>
        <p>{{ text }}</p>
      </div>
    </div>
  </RuledSheet>
</template>

<style scoped>
.cards {
  columns: 3;
  column-gap: 4mm;
  margin-top: 2mm;
  font-size: 8pt;
  line-height: 1.25;
}
.card {
  padding: 1mm 0;
  border-top: 0.5pt solid;
  break-inside: avoid;
}
h3 {
  margin: 0;
  font-size: 10pt;
}
</style>
