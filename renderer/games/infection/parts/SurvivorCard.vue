<script setup lang="ts">
import type { PublicView } from '@shared/games/infection/match/views'
import AppPortrait from '@renderer/ui/portrait/AppPortrait.vue'
import HealthTrack from './HealthTrack.vue'
import KitMarks from './KitMarks.vue'

defineProps<{
  survivor: PublicView['survivors'][number]
  boxes: number
  active?: boolean
  tappable?: boolean
  /** How much the card shows. Without it, the card is sized for a range in a Fight. */
  detail?: 'full' | 'health' | 'brief'
}>()
// A listener that is declared does not redraw the card each time that its parent is drawn.
defineEmits<{ click: [] }>()
</script>

<template>
  <component
    :is="tappable ? 'button' : 'div'"
    :type="tappable ? 'button' : undefined"
    class="survivor stack"
    :data-active="active"
    :data-away="survivor.dead || survivor.absent"
    @click="$emit('click')"
  >
    <span class="head one-line" :data-detail="detail">
      <AppPortrait :id="survivor.id" class="face" :photo="survivor.photo" is-close />
      <span class="who">
        <span class="line">
          <bdi class="name display two-lines">
            {{ survivor.label }}
          </bdi>
          <bdi v-if="survivor.player && detail !== 'health'" class="player truncate">
            <span class="unseen">played by</span>
            {{ survivor.player }}
          </bdi>
        </span>
        <span class="line">
          <span class="stats" :class="{ unseen: detail && detail !== 'full' }">
            FA {{ survivor.fa }} · NFA {{ survivor.nfa }}
          </span>
          <span v-if="detail === 'brief' && survivor.dead" class="stats">Dead</span>
        </span>
        <bdi v-if="detail === 'full' && survivor.concept" class="concept two-lines">
          {{ survivor.concept }}
        </bdi>
      </span>
    </span>
    <span v-if="detail !== 'brief'" class="line">
      <HealthTrack :boxes="boxes" :hits="survivor.hits" />
      <span class="stats">{{ survivor.health }}</span>
    </span>
    <span v-if="survivor.tags.length" class="tags">{{ survivor.tags.join(' · ') }}</span>
    <span v-if="(!detail || detail === 'full') && !survivor.dead" class="line">
      <bdi class="arms">{{ [survivor.arms, ...(detail ? survivor.items : [])].join(', ') }}</bdi>
      <KitMarks :survivor="survivor" :in-words="detail === 'full'" />
    </span>
  </component>
</template>

<style scoped>
.survivor {
  position: relative;
  gap: 0.15em;
  padding: 0.35em 0.55em 0.45em;
  border: 1px solid var(--line-strong);
  border-radius: 0.5em;
  background: var(--surface);
  text-align: start;
}
button.survivor:hover {
  border-color: var(--accent);
}
.survivor[data-active='true'] {
  border-color: var(--accent);
  background: var(--accent-wash);
  box-shadow: 0 0 0 0.18em var(--accent);
}
.survivor[data-away='true'] {
  --portrait-backdrop: var(--lost-backdrop);

  border-style: dashed;
  background: none;
  color: var(--ink-soft);
}
.head {
  gap: 0.4em;
  width: 100%;
}
:deep(.face) {
  flex: none;
  width: var(--face, 2.5em);
  height: var(--face, 2.5em);
  border-radius: 0.3em;
}
[data-detail='full'] {
  --face: 3.6em;
}
[data-detail='health'],
[data-detail='brief'] {
  --face: 1.6em;
}
[data-away='true'] :deep(img.face) {
  filter: grayscale(1);
}
.who {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
}
.line {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  column-gap: 0.4em;
  width: 100%;
}
.name {
  max-width: 100%;
  font-size: 1.15em;
  line-height: 1.1;
  overflow-wrap: anywhere;
  -webkit-line-clamp: 4;
}
.player {
  position: relative;
  max-width: 100%;
  font-size: 0.75em;
}
.stats {
  color: var(--ink-soft);
  font-size: 0.75em;
  font-weight: 600;
  white-space: nowrap;
}
.concept {
  max-width: 100%;
  color: var(--ink-soft);
  font-size: 0.75em;
  font-style: italic;
  line-height: 1.15;
  -webkit-line-clamp: 4;
}

.arms {
  max-width: 100%;
  font-size: 0.8em;
  line-height: 1.25;
}

.tags {
  max-width: 100%;
  color: var(--accent);
  font-size: 0.75em;
  font-weight: 700;
  line-height: 1.2;
}
</style>
