<script setup lang="ts">
import { CircleHelp, FolderOpen } from '@lucide/vue'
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
import FolderNotice from './FolderNotice.vue'
import GameCard from './GameCard.vue'
import { useCampaignList } from './use-campaign-list'

const MoveDialog = defineAsyncComponent(() => import('./MoveDialog.vue'))

const { listing, refresh } = useCampaignList()
const elsewhere = computed(
  () => listing.value?.files.filter((one) => one.elsewhere && one.modified !== null) ?? [],
)
const moving = ref<{ from: string | null } | null>(null)

async function chooseFolder() {
  const from = listing.value?.folder ?? null
  await adoptOpened('collection', request('chooseFolder'))
  await refresh()
  if (elsewhere.value.some((one) => one.elsewhere === from)) moving.value = { from }
}
</script>

<template>
  <AppPage
    title="What are we playing tonight?"
    about="Every action is saved as you make it. There is no Save button."
  >
    <template #actions>
      <AppButton variant="quiet" :icon="CircleHelp" @click="perform('help')">Manual</AppButton>
      <AppButton :icon="FolderOpen" @click="openChosen">Open a campaign file…</AppButton>
    </template>
    <FolderNotice v-if="listing" :listing="listing" @choose="chooseFolder" @changed="refresh" />
    <div class="games">
      <GameCard v-for="game in GAMES" :key="game.id" :game="game" />
    </div>
    <template v-if="listing">
      <CampaignList
        v-if="listing.files.length || !listing.isFolderMissing"
        :files="listing.files"
        @changed="refresh"
      />
      <div class="folder row soft small">
        <span class="grow">New campaigns and your collection are kept in {{ listing.folder }}</span>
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
.games {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
  gap: var(--space-4);
}
.folder {
  margin-top: auto;
  overflow-wrap: anywhere;
}
</style>
