<script setup lang="ts">
import FittedName from './FittedName.vue'

/** `hasBanner` sets the title on the open game's own banner. */
defineProps<{ title: string; about?: string; hasBanner?: boolean }>()
defineOptions({ inheritAttrs: false })
</script>

<template>
  <div v-if="hasBanner" class="page-banner game-banner">
    <div class="row">
      <div class="app-page-title">
        <h1 class="headline"><FittedName :text="title" /></h1>
        <p v-if="about" class="small">{{ about }}</p>
      </div>
      <slot name="actions" />
    </div>
  </div>
  <div class="app-page stack" v-bind="$attrs">
    <div v-if="!hasBanner" class="row">
      <div class="app-page-title">
        <h1>{{ title }}</h1>
        <p v-if="about" class="soft small">{{ about }}</p>
      </div>
      <slot name="actions" />
    </div>
    <slot />
  </div>
</template>

<style>
:where(.app-page) {
  gap: var(--space-4);
  max-width: 90rem;
  min-height: 100%;
  margin-inline: auto;
  padding: var(--space-4) var(--space-5);
}
.app-page-title {
  flex: 1 1 16rem;
  min-width: 0;
}
.page-banner > .row {
  max-width: 90rem;
  min-height: 5.75rem;
  margin-inline: auto;
  padding: var(--space-2) var(--space-5);
}
/* The title keeps to the plain half of the picture. */
.page-banner .app-page-title {
  flex: 0 1 48%;
  margin-inline-end: auto;
}
.page-banner h1 {
  font-size: 2.5rem;
}
.page-banner p {
  width: fit-content;
  margin-top: var(--space-1);
  padding: 0 var(--space-2);
  background: var(--ground);
  color: #fff;
  font-weight: 600;
}
.page-banner + .app-page {
  min-height: calc(100% - 5.75rem);
}
</style>
