<script setup lang="ts">
import { describeSpecial, EQUIPMENT_KINDS, type Stage } from '@shared/games/infection/data/stage'
import { RANGE_NAMES } from '@shared/games/infection/data/weapons'
import RuledLines from '@renderer/ui/paper/RuledLines.vue'
import NumberBox from './NumberBox.vue'

/** With no stage, it is left for a pencil. */
defineProps<{ number: number; from?: string; stage?: Stage; tokens: number }>()
</script>

<template>
  <div class="stage">
    <div class="head keep-together">
      <NumberBox label="HA" :value="stage?.ha" />
      <div class="grow">
        <h2>
          Stage {{ number }}
          <span v-if="stage" class="places">
            <bdi>{{ from }}</bdi>
            to
            <bdi>{{ stage.name }}</bdi>
          </span>
        </h2>
        <p class="tokens">
          <b>Tokens †</b>
          <i v-for="token in tokens" :key="token" class="tick-box" />
        </p>
      </div>
    </div>
    <p v-if="stage?.notes" class="as-typed" dir="auto">{{ stage.notes }}</p>
    <p v-for="one in stage?.specials" :key="one.id">
      <i class="tick-box" />
      <b>
        <bdi>{{ one.name }}:</bdi>
      </b>
      {{ describeSpecial(one) }}. {{ one.notes }}
    </p>
    <p v-for="{ id, name, kind, range } in stage?.equipment" :key="id">
      <i class="tick-box" />
      <b>
        <bdi>{{ name }}:</bdi>
      </b>
      {{ EQUIPMENT_KINDS[kind].name }} at {{ RANGE_NAMES[range] }},
      {{ EQUIPMENT_KINDS[kind].effect }}.
    </p>
    <RuledLines />
  </div>
</template>

<style scoped>
.stage {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  gap: 1mm;
  font-size: 9pt;
}
.head {
  display: flex;
  gap: 3mm;
  --box: 10mm;
}
.places {
  margin-inline-start: 2mm;
  font-size: 14pt;
  letter-spacing: 0.01em;
  text-transform: none;
}
.tokens {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.6mm;
  padding-top: 0.5mm;
}
.tokens b {
  margin-right: 2mm;
}
.tokens .tick-box {
  width: 4.4mm;
  height: 4.4mm;
  border-radius: 50%;
}
.tick-box + b {
  margin-inline-start: 0.25em;
}
.ruled {
  min-height: 7.5mm;
}
</style>
