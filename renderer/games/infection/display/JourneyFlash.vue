<script setup lang="ts">
import { listed } from '@shared/core/words'
import type { JourneyMoment } from '@shared/games/infection/match/words/moments'
import { isPlural, withArticle } from '@shared/games/infection/match/words/phrases'
import FittedName from '@renderer/ui/FittedName.vue'
import CrossedBoxes from '../parts/CrossedBoxes.vue'
import FitBox from '../parts/FitBox.vue'
import MugShot from '../parts/MugShot.vue'
import BigNews from './BigNews.vue'
import MomentFrame from './MomentFrame.vue'
import PinnedNotice from './PinnedNotice.vue'

const TOLD = {
  secret: { noun: 'secret', notice: { title: 'Revelation', stamp: 'Disclosed' } },
  goal: { noun: 'Goal', notice: { title: 'Personal Goal', stamp: 'Achieved' } },
}

defineProps<{ moment: JourneyMoment }>()
const named = (specials: string[]) => listed(specials.map(withArticle))
</script>

<template>
  <MomentFrame v-if="moment.type === 'death'" :setting="moment.setting">
    <template #notice>
      <PinnedNotice title="Casualty notice" stamp="Deceased" is-harm>
        <template #picture><MugShot :face="moment.who" /></template>
        <div>
          <dt>Health</dt>
          <dd><CrossedBoxes :boxes="moment.setting.boxes" :hits="moment.setting.boxes" /></dd>
        </div>
        <div>
          <dt>Infected killed</dt>
          <dd class="marker-pen">{{ moment.kills }}</dd>
        </div>
      </PinnedNotice>
    </template>
    <BigNews
      :subject="moment.who.name"
      remark="is dead."
      :detail="moment.cause && `${moment.cause}.`"
    />
  </MomentFrame>
  <MomentFrame v-else-if="'text' in moment" :setting="moment.setting" is-quiet>
    <template #notice>
      <PinnedNotice v-bind="TOLD[moment.type].notice">
        <template #picture><MugShot :face="moment.who" /></template>
      </PinnedNotice>
    </template>
    <template v-if="moment.text">
      <h2 class="marker-pen">
        <FittedName :text="`${moment.who.name}’s ${TOLD[moment.type].noun}`" />
      </h2>
      <FitBox class="grow" :of="moment" :across="9" :least="0.5" :most="3.6">
        <blockquote class="display" dir="auto">“{{ moment.text }}”</blockquote>
      </FitBox>
    </template>
    <BigNews v-else :subject="moment.who.name" :remark="`tells a ${TOLD[moment.type].noun}.`" />
  </MomentFrame>
  <MomentFrame v-else :setting="moment.setting">
    <template #notice>
      <PinnedNotice
        :title="moment.type === 'fight' ? 'Horde warning' : 'Special Infected'"
        stamp="Danger"
        is-harm
      >
        <template #picture><div class="infected" :data-type="moment.type" /></template>
        <div>
          <dt>Infected Tokens</dt>
          <dd class="marker-pen">{{ moment.tokens }}</dd>
        </div>
        <div>
          <dt>HA</dt>
          <dd class="marker-pen">{{ moment.ha }}</dd>
        </div>
      </PinnedNotice>
    </template>
    <BigNews
      v-if="moment.type === 'fight'"
      subject="The Horde"
      remark="attacks!"
      :detail="moment.specials.length ? `With it: ${named(moment.specials)}.` : ''"
    />
    <BigNews
      v-else
      :subject="named(moment.specials)"
      :remark="
        moment.specials.length > 1 || moment.specials.some(isPlural) ? 'are here!' : 'is here!'
      "
    />
  </MomentFrame>
</template>

<style scoped>
h2 {
  margin-top: 0.8rem;
  color: var(--amber);
  font-size: 2.6rem;
}
blockquote {
  align-self: center;
  margin: 0;
  padding-block: 0.2em;
}
.infected {
  background: url('../art/runner.svg') center 30% / 92% no-repeat var(--blood);
}
[data-type='fight'] {
  background:
    url('../art/horde.svg') 70% 72% / auto 62% no-repeat,
    linear-gradient(var(--amber) 88%, var(--black) 0);
}
</style>
