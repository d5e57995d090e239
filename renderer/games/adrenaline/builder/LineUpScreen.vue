<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { CharacterId, CHARACTERS } from '@shared/games/adrenaline/data/characters'
import { figurePhoto } from '@shared/games/adrenaline/roster/state'
import type { Adrenaline } from '@shared/games/adrenaline/types'
import { useCampaign } from '@renderer/kit/use-campaign'
import AppPage from '@renderer/ui/AppPage.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import PhotoButton from '@renderer/ui/photo/PhotoButton.vue'
import CharacterCard from './CharacterCard.vue'
import SeatingList from './SeatingList.vue'

const { campaign, editRoster, goToSetup } = useCampaign<Adrenaline>()
</script>

<template>
  <AppPage
    title="Line-up"
    about="Abilities and own weapons are the publisher’s. Type them in once from your cards, or play with the stand-ins."
  >
    <template #actions>
      <AppButton variant="primary" :icon="Dices" @click="goToSetup">Set up a match</AppButton>
    </template>
    <div class="line-up">
      <SeatingList
        class="seating"
        :model-value="campaign.roster"
        @update:model-value="editRoster({ type: 'seat', ...$event })"
      />
      <div class="characters">
        <CharacterCard
          v-for="id in CharacterId.options"
          :key="id"
          :character="id"
          :own-weapons="[0, 1]"
        >
          <PhotoButton
            variant="quiet"
            :whose="CHARACTERS[id].name"
            :photo="figurePhoto(campaign.roster, id)"
            :save="(photo) => editRoster({ type: 'set-figure-photo', character: id, photo })"
          />
        </CharacterCard>
      </div>
    </div>
  </AppPage>
</template>

<style scoped>
.line-up {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: var(--space-4);
}
.seating {
  flex: 1 1 21rem;
}
.characters {
  display: grid;
  flex: 10 1 30rem;
  grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
  gap: var(--space-3);
}
</style>
