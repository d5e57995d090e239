<script setup lang="ts">
import { computed } from 'vue'
import type { Person } from '@shared/campaign/club/people'
import type { Rivalry } from '@shared/campaign/club/records'

const props = defineProps<{ rivalries: Rivalry[] }>()
defineEmits<{ choose: [person: Person] }>()
const NAMES = { ahead: 'Ahead', level: 'Level', behind: 'Behind' }
const columns = computed(() =>
  (['ahead', 'level', 'behind'] as const).filter(
    (column) => column !== 'level' || props.rivalries.some(({ level }) => level),
  ),
)
</script>

<template>
  <table class="data-table" aria-label="Head to head">
    <thead>
      <tr>
        <th scope="col">Head to head with</th>
        <th v-for="column in columns" :key="column" scope="col" data-number="true">
          {{ NAMES[column] }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="rivalry in rivalries" :key="rivalry.rival.key" class="nav-item">
        <td>
          <button type="button" class="one-line" @click="$emit('choose', rivalry.rival)">
            <bdi class="grow breakable">{{ rivalry.rival.name }}</bdi>
            <span class="bar" aria-hidden="true">
              <span
                v-for="column in columns"
                :key="column"
                :class="column"
                :style="{ flex: rivalry[column] }"
              />
            </span>
          </button>
        </td>
        <td v-for="column in columns" :key="column" data-number="true">{{ rivalry[column] }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
td {
  padding-block: 0;
  vertical-align: middle;
}
button {
  width: 100%;
  min-height: var(--target);
  font-weight: 600;
  text-align: start;
}
.bar {
  display: flex;
  flex: 0 0 45%;
  height: 0.5rem;
  overflow: hidden;
  border-radius: 0.25rem;
}
.ahead {
  background: var(--accent);
}
.level {
  background: var(--line-strong);
}
.behind {
  background: var(--line);
}
</style>
