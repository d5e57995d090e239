<script setup lang="ts">
import { computed } from 'vue'
import type { PublicView } from '@shared/games/infection/match/views'
import DieFace from '../../parts/DieFace.vue'
import { useJourney } from '../use-journey'

/** The dice that lie on the table, a Round's in the order of its goes. A tap changes one. */
const props = defineProps<{
  goes: NonNullable<PublicView['fight']>['goes']
  active?: string | null
}>()
const { dice, open } = useJourney()

const rows = computed(() => {
  const goes = props.goes.map(({ id, name, stat, roll, success, told }) => ({
    title: name,
    value: roll,
    success,
    text: told ?? `${stat} ${success ? 'succeeds' : 'fails'}`,
    brief: stat,
    isActive: id === props.active,
    die: roll === null ? undefined : ({ type: 'round', id } as const),
  }))
  // During a Round the kill dice are told in their goes, and are found under Re-roll.
  const loose = dice.value.map(({ ref, owner, purpose, value, success }) => {
    const outcome = success ? 'succeeds' : 'fails'
    const brief = success === null ? 'kill die' : outcome
    const text = success === null ? brief : `${outcome}: ${purpose}`
    return { title: owner, value, success, text, brief, isActive: false, die: ref }
  })
  return goes.length ? goes : loose
})
</script>

<template>
  <ol v-if="rows.length" class="tray" aria-label="Dice on the table">
    <li v-for="(row, index) in rows" :key="index">
      <button
        type="button"
        :data-active="row.isActive"
        :disabled="!row.die"
        :title="`${row.title} ${row.text}`"
        class="one-line"
        @click="open({ name: 'reroll', die: row.die })"
      >
        <DieFace :value="row.value" :success="row.success" />
        <span class="grow">
          <b>
            <bdi>{{ row.title }}</bdi>
          </b>
          <span class="two-lines">{{ row.text }}</span>
          <span class="brief" aria-hidden="true">{{ row.brief }}</span>
        </span>
      </button>
    </li>
  </ol>
</template>

<style scoped>
.tray {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
  gap: var(--space-1);
}

button {
  position: relative;
  width: 100%;
  height: 100%;
  min-height: var(--target);
  padding: 2px var(--space-2);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  text-align: start;
}
button[data-active='true'] {
  border-color: var(--accent);
  box-shadow: inset 0 0 0 2px var(--accent);
}
.grow {
  font-size: var(--text-xs);
  line-height: 1.25;
}
b {
  display: block;
  max-height: 2.2em;
  overflow: hidden;
  font-size: var(--text-s);
  line-height: 1.1;
}
.brief {
  display: none;
}

/* A small window keeps every die and name, and leaves the rest of each go to its tip and the Log. */
@media (height < 800px) {
  .tray {
    display: flex;
    flex-wrap: wrap;
  }

  button {
    gap: 2px;
    max-width: 10.5rem;
    padding: 0 var(--space-1) 0 2px;
    font-size: var(--text-xs);
  }

  b {
    font-size: inherit;
  }

  .two-lines {
    position: absolute;
    width: 1px;
    height: 1px;
    clip-path: inset(50%);
  }

  .brief {
    display: block;
  }
}
</style>
