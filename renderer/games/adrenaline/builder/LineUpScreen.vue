<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import { CharacterId, CHARACTERS } from '@shared/games/adrenaline/data/characters'
import { characterRecords } from '@shared/games/adrenaline/records'
import { figurePhoto } from '@shared/games/adrenaline/roster/state'
import type { Adrenaline } from '@shared/games/adrenaline/types'
import { useCampaign } from '@renderer/kit/use-campaign'
import AppPage from '@renderer/ui/AppPage.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import PhotoButton from '@renderer/ui/photo/PhotoButton.vue'
import CharacterCard from './CharacterCard.vue'

const { campaign, editRoster, goToSetup } = useCampaign<Adrenaline>()
const records = computed(() => characterRecords(campaign.value))
</script>

<template>
  <AppPage title="Line-up" about="Six characters, and how each has fared in this league" has-banner>
    <template #actions>
      <AppButton variant="primary" :icon="Dices" @click="goToSetup">Set up a match</AppButton>
    </template>
    <div class="characters">
      <CharacterCard
        v-for="id in CharacterId.options"
        :key="id"
        :character="id"
        :own-weapons="[0, 1]"
      >
        <dl v-if="records[id]">
          <div v-for="(value, heading) in records[id].figures" :key="heading">
            <dt class="soft">{{ heading }}</dt>
            <dd class="display">{{ value }}</dd>
          </div>
        </dl>
        <div class="one-line">
          <p class="grow soft small two-lines">
            {{ records[id]?.favourite ?? 'Yet to enter the arena' }}
          </p>
          <PhotoButton
            variant="quiet"
            :whose="CHARACTERS[id].name"
            :photo="figurePhoto(campaign.roster, id)"
            :save="(photo) => editRoster({ type: 'set-figure-photo', character: id, photo })"
          />
        </div>
      </CharacterCard>
    </div>
  </AppPage>
</template>

<style scoped>
.characters {
  --figure: 11rem;

  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
  gap: var(--space-4);
}
dl {
  display: flex;
  justify-content: space-between;
}
dt {
  font-size: var(--text-xs);
}
dd {
  font-size: var(--text-xl);
  line-height: 1.1;
}
</style>
