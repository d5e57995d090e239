<script setup lang="ts">
/** The top of a sheet: its title, with the default slot under it and `aside` beside it. */
defineProps<{ title: string; eyebrow?: string }>()
const LONG_TITLE = 36
</script>

<template>
  <header :data-portrait="!!$slots.portrait">
    <div v-if="$slots.portrait" class="portrait"><slot name="portrait" /></div>
    <div class="grow beside">
      <div class="top one-line">
        <slot name="emblem" />
        <div class="grow">
          <p v-if="eyebrow" class="eyebrow truncate">{{ eyebrow }}</p>
          <h1 v-if="title" :data-long="title.length > LONG_TITLE">
            <bdi>{{ title }}</bdi>
          </h1>
          <slot />
        </div>
        <div v-if="$slots.aside" class="aside"><slot name="aside" /></div>
      </div>
      <slot name="figures" />
    </div>
  </header>
</template>

<style scoped>
header {
  display: flex;
  gap: 5mm;
  font-size: 9pt;
}
header[data-portrait='false'] {
  padding-bottom: 1.5mm;
  border-bottom: 1.5pt solid;
}
.portrait {
  display: grid;
  flex: none;
  place-items: center;
  width: 44mm;
  height: 44mm;
  overflow: hidden;
  border: 1.5pt solid;
  border-radius: 3mm;
}
.portrait :deep(.photo) {
  width: 100%;
  height: 100%;
  border-radius: 0;
}
.beside {
  display: flex;
  flex-direction: column;
  justify-content: space-between;
  gap: 1mm;
}
.top {
  gap: 3mm;
}
.aside {
  flex: none;
  max-width: 65mm;
  font-size: 8pt;
  line-height: 1.25;
}
h1 {
  margin: 0;
  padding: 0;
  border: 0;
  line-height: 1.05;
}
[data-portrait='true'] h1 {
  font-size: 30pt;
}
header h1[data-long='true'] {
  font-size: 15pt;
}
</style>
