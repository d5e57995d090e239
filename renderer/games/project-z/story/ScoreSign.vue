<script setup lang="ts">
import type { ToldSide } from '@shared/campaign/reports/story'
import FittedName from '@renderer/ui/FittedName.vue'

/** A side's score on a road sign, with how it came about. */
defineProps<{
  side: Pick<ToldSide, 'label' | 'name' | 'score' | 'outcome' | 'verdict'>
  terms?: { label: string; value: number }[]
}>()
</script>

<template>
  <div class="road-sign">
    <div class="one-line">
      <div class="grow">
        <h3 class="display"><FittedName :text="side.label || side.name" :wrapped="0.6" /></h3>
        <p class="by one-line">
          <b v-if="side.outcome" class="display" :data-verdict="side.verdict">{{ side.outcome }}</b>
          <FittedName v-if="side.label && side.label !== side.name" :text="side.name" />
        </p>
      </div>
      <p class="score headline">
        {{ side.score }}
        <small>VP</small>
      </p>
    </div>
    <dl v-if="terms?.length">
      <div v-for="{ label, value } in terms" :key="label" class="one-line">
        <dt class="grow">{{ label }}</dt>
        <dd>{{ value < 0 ? `−${-value}` : value }}</dd>
      </div>
    </dl>
  </div>
</template>

<style scoped>
.road-sign {
  --headline-ink: currentColor;

  padding: 0.7em 1em;
}
h3 {
  margin: 0;
  font-size: 1.7em;
  line-height: 1;
  text-transform: uppercase;
}
.by {
  margin-top: 0.2em;
}
b {
  padding-inline: 0.45em;
  border: 1px solid;
  text-transform: uppercase;
}
[data-verdict='win'] {
  border-color: #f4c430;
  background: #f4c430;
  color: #17161a;
}
.score {
  font-size: 3.2em;
}
small {
  font-size: 0.35em;
}
dl {
  margin-top: 0.45em;
  padding-top: 0.3em;
  border-top: 1px dashed;
}
dd {
  font-weight: 700;
}
</style>
