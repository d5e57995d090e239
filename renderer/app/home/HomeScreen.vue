<script setup lang="ts">
import { CircleHelp, FolderOpen, Trophy } from '@lucide/vue'
import { computed, defineAsyncComponent, ref } from 'vue'
import { plural } from '@shared/core/words'
import { GAMES } from '@shared/games/list'
import { adoptOpened } from '../../client/adopt'
import { request } from '../../client/bridge'
import { openChosen } from '../../client/opening'
import AppPage from '../../ui/AppPage.vue'
import AppButton from '../../ui/controls/AppButton.vue'
import { perform } from '../actions'
import CampaignList from './CampaignList.vue'
import CampaignRow from './CampaignRow.vue'
import FolderNotice from './FolderNotice.vue'
import GameCard from './GameCard.vue'
import { useCampaignList } from './use-campaign-list'

const MoveDialog = defineAsyncComponent(() => import('./MoveDialog.vue'))

const { listing, refresh } = useCampaignList()
const elsewhere = computed(
  () => listing.value?.files.filter((one) => one.elsewhere && one.modified !== null) ?? [],
)
const demos = computed(() => listing.value?.files.filter((one) => one.demoOf) ?? [])
const hasCampaigns = computed(() => listing.value?.files.some((one) => !one.demoOf))
const moving = ref<{ from: string | null } | null>(null)

async function chooseFolder() {
  const from = listing.value?.folder ?? null
  await adoptOpened('collection', request('chooseFolder'))
  await refresh()
  if (elsewhere.value.some((one) => one.elsewhere === from)) moving.value = { from }
}
</script>

<template>
  <AppPage title="What are we playing tonight?">
    <template #actions>
      <AppButton variant="quiet" :icon="CircleHelp" @click="perform('help')">Manual</AppButton>
      <AppButton v-if="hasCampaigns" :icon="Trophy" @click="$router.push('/club')">
        The club
      </AppButton>
      <AppButton :icon="FolderOpen" @click="openChosen">Open a campaign file…</AppButton>
    </template>
    <FolderNotice v-if="listing" :listing="listing" @choose="chooseFolder" @changed="refresh" />
    <template v-if="listing">
      <CampaignList :files="listing.files" @changed="refresh" />
      <section class="stack">
        <h2>
          {{ hasCampaigns ? 'Or start something new' : 'Start a campaign, or try a demo' }}
        </h2>
        <div class="home-cards">
          <GameCard v-for="game in GAMES" :key="game.id" :game="game" />
        </div>
      </section>
      <section v-if="demos.length" class="stack">
        <h2>Demos</h2>
        <ul aria-label="Demos" class="home-cards">
          <CampaignRow v-for="one in demos" :key="one.path" :campaign="one" @changed="refresh" />
        </ul>
      </section>
      <div class="folder row soft small">
        <span class="grow">
          Every action is saved as you make it. New campaigns and your collection are kept in
          {{ listing.folder }}
        </span>
        <AppButton v-if="elsewhere.length" variant="quiet" @click="moving = { from: null }">
          {{ plural(elsewhere.length, 'campaign is', 'campaigns are') }} elsewhere…
        </AppButton>
        <AppButton variant="quiet" @click="chooseFolder">Change folder…</AppButton>
      </div>
      <MoveDialog
        v-if="moving"
        :campaigns="elsewhere"
        :folder="listing.folder"
        :from="moving.from"
        @close="((moving = null), refresh())"
      />
    </template>
  </AppPage>
</template>

<style scoped>
:deep(.home-cards) {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(17rem, 30%), 1fr));
  gap: var(--space-4);
}
.folder {
  margin-top: auto;
  overflow-wrap: anywhere;
}
</style>
