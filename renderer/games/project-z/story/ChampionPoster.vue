<script setup lang="ts">
import { plural } from '@shared/core/words'
import type { ProjectZ } from '@shared/games/project-z/types'
import type { SeasonProps } from '@renderer/kit/story-props'
import FittedName from '@renderer/ui/FittedName.vue'
import GraveRow from './GraveRow.vue'
import HonourSigns from './HonourSigns.vue'
import LeagueTable from './LeagueTable.vue'
import { summitOf } from './season'
import StreetScene from './StreetScene.vue'
import TeamSnapshot from './TeamSnapshot.vue'

/** It is one page, however large the league. The booklet has everyone. */
const MAX = { faces: 16, honours: 4, rows: 7, graves: 6 }
const props = defineProps<SeasonProps<ProjectZ>>()
const { campaign, finished, honours } = props.season
const { title, name, why, living, placed, fallen, ...summit } = summitOf(props.season)
const faces = summit.faces.slice(0, MAX.faces)
const columns = faces.length > 6 ? Math.max(5, Math.ceil(faces.length / 2)) : 6
const unlisted = fallen.length - MAX.graves
</script>

<template>
  <section class="sheet poster">
    <p class="top display one-line">
      <FittedName :text="`Project Z · ${campaign.title}`" />
      {{ plural(finished.length, 'game') }}
    </p>
    <StreetScene :team="living" is-paper />
    <div class="titles">
      <p class="title headline">{{ title }}</p>
      <h1 v-if="name" class="headline"><FittedName :text="name" :wrapped="0.45" /></h1>
      <FittedName class="why display" :text="why" />
    </div>
    <div class="faces" :style="{ '--columns': columns }">
      <TeamSnapshot v-for="one in faces" :key="one.id" :of="one" />
    </div>
    <div class="records">
      <HonourSigns :honours="honours.slice(-MAX.honours)" />
      <LeagueTable :rows="placed.slice(0, MAX.rows)">
        <p v-if="placed.length > MAX.rows" class="soft small">
          The first {{ MAX.rows }} of {{ placed.length }}
        </p>
      </LeagueTable>
    </div>
    <div v-if="fallen.length">
      <h2 class="ruled-title headline">
        {{ unlisted > 0 ? `The last of ${fallen.length} fallen` : 'The fallen' }}
      </h2>
      <GraveRow :fallen="fallen.slice(-MAX.graves)" has-teams />
    </div>
  </section>
</template>

<style scoped>
.poster {
  display: flex;
  flex-direction: column;
  justify-content: space-between;
  gap: 1.5mm;
  min-height: var(--page-height);
  font-size: 9pt;
}
.top {
  font-size: 14pt;
  text-transform: uppercase;
}
.titles {
  text-align: center;
}
.title {
  color: var(--rust);
  font-size: 20pt;
  letter-spacing: 0.3em;
}
h1 {
  margin: 0;
  padding: 0;
  border: 0;
  font-size: 56pt;
}
.why {
  font-size: 16pt;
}
.faces {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  padding-top: 2mm;
  font-size: min(3.6mm, 20.5mm / var(--columns));
  row-gap: 1em;
}
figure {
  margin-inline: calc(92mm / var(--columns) - 4em);
}
.records {
  display: flex;
  gap: 5mm;
}
.records > * {
  flex: 2;
}
.records > :last-child {
  flex: 3;
}
</style>
