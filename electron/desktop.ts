import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { app } from 'electron'
import { Checkpoints } from './files/checkpoints'
import { Drafts, purgeOldDrafts } from './files/drafts'
import { Settings } from './files/settings'
import { Host } from './host/host'
import { TableFeed } from './host/table-feed'
import { Phones } from './phones/phones'
import { openGateway } from './requests/gateway'
import { notify, openMainWindow, wearTheme } from './windows/main-window'
import { installMenu } from './windows/menu'
import { declarePages, servePages } from './windows/pages'
import { TableDisplay } from './windows/table-display'

const PHONE_PAGE = path.join(import.meta.dirname, '../phone')

/** The file among a launch's arguments. Linux file managers may pass a URL. */
function fileAmong(args: string[], folder = '.'): string | undefined {
  const file = args.find((arg) => !arg.startsWith('-'))
  return file && (file.startsWith('file://') ? fileURLToPath(file) : path.resolve(folder, file))
}

function documentsFolder(): string {
  try {
    return app.getPath('documents')
  } catch {
    // Windows cannot find it once OneDrive has moved it.
    return app.getPath('home')
  }
}

/** Opens the app's window, or hands this launch's file to the Safehouse that is already running. */
export async function runDesktop(args: string[], build: string): Promise<void> {
  declarePages()
  // It must be the installer's id, or Windows shows a pinned Safehouse and a running one apart.
  if (process.platform === 'win32') app.setAppUserModelId('org.safehouse.app')
  let firstFile = fileAmong(args)
  // The file is not sent as the lock's `additionalData`: on Linux a non-Latin name garbles that
  // message, and this launch then kills the first for not answering.
  if (!app.requestSingleInstanceLock()) return app.quit()

  let handOver = (file: string | undefined) => void (firstFile = file ?? firstFile)
  app.on('open-file', (event, file) => {
    event.preventDefault()
    handOver(file)
  })
  app.on('second-instance', (_, argv, folder) => {
    // The program comes first and, unpackaged, the app's own folder next.
    const operands = argv.filter((arg) => !arg.startsWith('-')).slice(process.defaultApp ? 2 : 1)
    handOver(fileAmong(operands, folder))
  })

  purgeOldDrafts(app.getPath('userData'))
  await app.whenReady()
  servePages((name) => host.photo(name))
  const settings = new Settings(path.join(app.getPath('userData'), 'settings.json'))
  wearTheme(settings.values.preferences)
  const window = openMainWindow()
  const folder = process.env.SAFEHOUSE_FOLDER ?? path.join(documentsFolder(), 'Safehouse')
  const checkpoints = new Checkpoints(path.join(app.getPath('userData'), 'Checkpoints'), build)
  const host = new Host(settings, path.resolve(folder), checkpoints)
  host.subscribe((event) => event.type === 'held' || notify(window, event))
  const feed = new TableFeed(host)
  let { showing } = feed
  feed.subscribe(() => {
    if (feed.showing === showing) return
    showing = feed.showing
    notify(window, { type: 'showing', showing })
  })
  const display = new TableDisplay(settings, feed)
  const phones = new Phones({ host, feed, settings, pageFolder: PHONE_PAGE }, (status) => {
    display.offer((!status.isCutOff && status.open?.invitation) || null)
    notify(window, { type: 'phones', status })
  })
  const drafts = new Drafts(path.join(app.getPath('userData'), 'Drafts'))
  const gateway = openGateway({ host, settings, drafts, feed, display, phones, window }, firstFile)
  installMenu(window, () => display.toggle())
  window.on('closed', () => {
    display.close()
    app.quit()
  })
  app.on('will-quit', () => host.close())
  // Windows sends no `will-quit` when it shuts down.
  window.on('session-end', () => host.close())

  handOver = (file) => {
    if (window.isMinimized()) window.restore()
    window.focus()
    if (file) void gateway.open(file).then((opening) => notify(window, { type: 'opened', opening }))
  }
}
