import '../ui/no-eval'
import '../ui/styles/fonts.css'
import '../ui/styles/base.css'
import './share.css'
import { createApp, nextTick } from 'vue'
import type { ShareJob } from '@shared/campaign/reports/digest'
import type { PrintBridge } from '@shared/protocol/ipc'
import { wearLook } from '../games/looks'
import { PHOTO_ADDRESS } from '../ui/photo/address'
import { PORTRAITS } from '../ui/portrait/redraws'
import ChatPicture from './ChatPicture.vue'
import { shrinkPhotos, stylesInUse } from './one-file'
import WebPage from './WebPage.vue'

const bridge = Reflect.get(window, 'printer') as PrintBridge

async function layOut({ share, digest, photos }: ShareJob) {
  wearLook(digest.game)
  document.title = digest.title
  const addresses = share === 'page' ? await shrinkPhotos(photos, digest) : photos
  // The picture measures its text as it mounts.
  if (share === 'picture') await Promise.all([...document.fonts].map((font) => font.load()))
  const app = createApp(share === 'page' ? WebPage : ChatPicture, { digest })
  app.provide(PHOTO_ADDRESS, (name) => addresses[name])
  app.provide(PORTRAITS, { redraws: () => digest.redraws })
  app.config.throwUnhandledErrorInProduction = true
  app.mount('#app')
  await nextTick()
  for (const photo of document.images) photo.loading = 'eager'
  await Promise.allSettled([...document.images].map((photo) => photo.decode()))
  await document.fonts.ready
  if (share === 'picture') return undefined
  const title = document.querySelector('title')?.outerHTML ?? ''
  return { title, body: document.body.outerHTML, styles: stylesInUse() }
}

bridge
  .job()
  .then((job) => layOut(JSON.parse(job)))
  .then(
    (page) => bridge.ready(null, page),
    (error: unknown) => bridge.ready(String(error)),
  )
