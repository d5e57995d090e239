<script setup lang="ts">
import { Axe, Crosshair, Package, Shield, Star, Trophy } from '@lucide/vue'
import type { Component } from 'vue'
import type { Honour } from '@shared/core/report'
import { listed } from '@shared/core/words'
import FittedName from '@renderer/ui/FittedName.vue'

defineProps<{ honours: Honour[] }>()

const ICONS: Record<string, Component> = {
  'Most wins': Trophy,
  Deadliest: Crosshair,
  'Best looter': Package,
  'Zombie hunter': Axe,
  'Hardest to kill': Shield,
}
</script>

<template>
  <section v-if="honours.length">
    <h2 class="ruled-title headline">Honours</h2>
    <ul aria-label="Honours">
      <li v-for="{ title, names, why } in honours" :key="title" class="one-line">
        <span class="diamond"><component :is="ICONS[title] ?? Star" /></span>
        <div class="grow">
          <p>
            <b class="display">{{ title }}</b>
            <span class="soft">{{ ` · ${why}` }}</span>
          </p>
          <FittedName class="names display" :text="listed(names)" :wrapped="0.75" />
        </div>
      </li>
    </ul>
  </section>
</template>

<style scoped>
li {
  gap: 1em;
  min-height: 3.7em;
  padding-left: 0.5em;
  line-height: 1.1;
}
.diamond {
  display: grid;
  flex: none;
  place-items: center;
  width: 2.35em;
  height: 2.35em;
  border: 0.14em solid var(--highlight);
  rotate: 45deg;
}
svg {
  width: 1.35em;
  rotate: -45deg;
}
b {
  color: var(--highlight);
  text-transform: uppercase;
}
.soft {
  font-size: 0.82em;
}
.names {
  font-size: 1.3em;
}
</style>
