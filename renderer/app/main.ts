import '../ui/no-eval'
import '../ui/styles/fonts.css'
import '../ui/styles/base.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { z } from 'zod'
import { bridge, request } from '../client/bridge'
import { loadDrafts } from '../client/draft-slots'
import { showOpened } from '../client/opening'
import { router } from '../client/router'
import { useCampaignStore, useCollectionStore, useJournal, useShellStore } from '../client/stores'
import { useDraft } from '../client/use-draft'
import { KEEP_TYPED, type Typed } from '../ui/fields/typed-text'
import { ignoreRepeatedInput } from '../ui/input/repeated-input'
import { KEEP_PHOTO } from '../ui/photo/keeper'
import { PORTRAITS } from '../ui/portrait/redraws'
import { showToast } from '../ui/toast'
import { handleKey, perform } from './actions'
import AppShell from './AppShell.vue'
import { loadFirstFonts, loadTracker } from './first-screen'
import { ROUTES } from './routes'

function reportBug(error: unknown): void {
  console.error(error)
  const details = String((error instanceof Error && error.stack) || error)
  showToast({
    tone: 'bad',
    title: 'Something went wrong',
    text: 'This is a fault in Safehouse. All that was saved is safe.',
    action: { label: 'Copy the details', run: () => request('copyText', { text: details }) },
  })
}

const TypedText = z.object({ text: z.string(), over: z.string() })

const app = createApp(AppShell).use(createPinia())
app.provide(KEEP_TYPED, (name) =>
  useDraft<Typed>(`${router.currentRoute.value.path}/${name}`, null, TypedText, { kind: 'field' }),
)
app.config.errorHandler = reportBug
window.addEventListener('unhandledrejection', ({ reason }) => reportBug(reason))
ignoreRepeatedInput()
window.addEventListener('keydown', handleKey)
window.addEventListener('dragover', (event) => event.preventDefault())
window.addEventListener('drop', (event) => {
  const file = event.dataTransfer?.files[0]
  if (!file || event.defaultPrevented) return
  event.preventDefault()
  if (!file.type.startsWith('image/')) return void showOpened(bridge.openDropped(file))
  showToast({ tone: 'warn', text: 'Drop a photo on the portrait of whoever it shows.' })
})

const campaign = useCampaignStore()
const shell = useShellStore()
app.provide(KEEP_PHOTO, {
  keep: async (jpeg) =>
    useJournal(shell.journalInView ?? 'campaign').addPhoto(
      new Uint8Array(await jpeg.arrayBuffer()),
    ),
})
app.provide(PORTRAITS, {
  redraws: () => campaign.state?.redraws,
  drawAnother: (id, count) => campaign.dispatch({ type: 'redraw', id, count }),
})
bridge.listen((notification) => {
  if (notification.type === 'menu') perform(notification.action)
  else if (notification.type === 'acted') {
    void useJournal(notification.change.which).follow(notification.change)
  } else if (notification.type === 'opened') void showOpened(notification.opening)
  else if (notification.type === 'phones') shell.phones = notification.status
  else if (notification.type === 'showing') shell.showing = notification.showing
  else if (notification.type === 'progress') shell.progress = notification.fraction
})
for (const route of ROUTES) router.addRoute(route)
router.beforeEach(({ path }) => (path.startsWith('/campaign') && !campaign.state ? '/' : true))

async function boot(): Promise<void> {
  const [opened] = await Promise.all([request('boot'), loadDrafts(), loadFirstFonts()])
  shell.region = opened.region
  shell.preferences = opened.preferences
  shell.phones = opened.phones
  shell.showing = opened.showing
  useCollectionStore().adopt(opened.collection)
  if (opened.isReload && opened.campaign?.status === 'open') campaign.adopt(opened.campaign)
  else await showOpened(opened.campaign)
  if (campaign.state) await loadTracker(campaign.state)
  app.use(router)
  await router.isReady()
  shell.progress = null
  shell.isBooted = true
}

void boot()
app.mount('#app')
