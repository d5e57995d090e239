<script setup lang="ts">
import { Track } from '@shared/games/adrenaline/match/commands'
import { seatsOf } from '@shared/games/adrenaline/match/lookups'
import { trackCorrectionOffer } from '@shared/games/adrenaline/match/offers/corrections'
import { useDraft } from '@renderer/kit/use-draft'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import KillshotTrack from '../../parts/KillshotTrack.vue'
import TokenButtons from '../../steps/TokenButtons.vue'
import { useArena } from '../use-arena'
import CorrectionDialog from './CorrectionDialog.vue'
import { mergeTokens } from './merge-correction'

const { state, cast } = useArena()
const { value: track, discard } = useDraft('track', () => state.value.table.track, Track, {
  dependsOn: 'match',
  merge: mergeTokens,
})

function toggleOverkill() {
  const last = track.value.at(-1)
  if (last) last.tokens = last.tokens === 1 ? 2 : 1
}
</script>

<template>
  <CorrectionDialog
    title="Correct the killshot track"
    :save="trackCorrectionOffer(track)"
    :discard="discard"
  >
    <KillshotTrack :track="track" :skulls="state.skulls" :cast="cast" />
    <TokenButtons
      :cast="cast"
      :seats="seatsOf(state)"
      @add="track.push({ seat: $event, tokens: 1 })"
      @back="track.pop()"
    />
    <p class="soft small">
      Points already scored stay as they are. To change those, correct the killshot itself.
    </p>
    <template #actions>
      <AppButton
        :disabled="!track.length"
        :aria-pressed="track.at(-1)?.tokens === 2"
        @click="toggleOverkill"
      >
        The last is overkill
      </AppButton>
    </template>
  </CorrectionDialog>
</template>
