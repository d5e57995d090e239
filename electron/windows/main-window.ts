import { nativeTheme, screen, type BrowserWindow } from 'electron'
import type { Notification } from '@shared/protocol/ipc'
import icon from './icon.png?asset'
import { createWindow, urlOf } from './pages'
import { offerTextMenu } from './text-menu'

/** The page's own background, so that no white flash comes before it. */
export const backgroundColor = (): string =>
  nativeTheme.shouldUseDarkColors ? '#111418' : '#f3f1ec'

/** Light or dark, if the user has chosen one, and else the system's. */
export function wearTheme({ theme }: Record<string, unknown>): void {
  nativeTheme.themeSource = theme === 'light' || theme === 'dark' ? theme : 'system'
}

const CRASH_LOOP_MS = 3000

/** Main holds the campaign, so a crashed page has only to be loaded again at the same address. */
export function reviveOnCrash(window: BrowserWindow, page: 'index' | 'display'): void {
  let lastCrash = 0
  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (reason === 'clean-exit' || window.isDestroyed()) return
    const isLoop = Date.now() - lastCrash < CRASH_LOOP_MS
    lastCrash = Date.now()
    // Loading from inside this event brings the whole app down.
    setImmediate(() => {
      if (window.isDestroyed()) return
      if (isLoop) void window.loadURL(urlOf(page))
      else window.webContents.reload()
    })
  })
}

export function openMainWindow(): BrowserWindow {
  const room = screen.getPrimaryDisplay().workAreaSize
  const window = createWindow('index', {
    title: 'Safehouse',
    icon,
    width: Math.min(1366, room.width),
    height: Math.min(768, room.height),
    useContentSize: true,
    minWidth: 800,
    minHeight: 560,
    backgroundColor: backgroundColor(),
  })
  if (room.width <= 1366 || room.height <= 800) window.maximize()
  reviveOnCrash(window, 'index')
  offerTextMenu(window)
  void window.loadURL(urlOf('index'))
  return window
}

export function notify(window: BrowserWindow, notification: Notification): void {
  if (!window.isDestroyed()) window.webContents.send('notification', notification)
}
