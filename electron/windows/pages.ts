import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { app, BrowserWindow, Menu, protocol, session } from 'electron'
import type {
  BrowserWindowConstructorOptions,
  IpcMainEvent,
  IpcMainInvokeEvent,
  ProtocolResponse,
} from 'electron'

export type Page = 'index' | 'display' | 'print' | 'share'

export const BUILT = path.join(import.meta.dirname, '..')
const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL
const ORIGIN = DEV_SERVER ?? 'app://safehouse'

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

export const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
  '.woff': 'font/woff',
}

const PHOTOS = '/photos/'

type FindPhoto = (name: string) => Uint8Array<ArrayBuffer> | undefined

const found = (data: Buffer, type: string): ProtocolResponse => ({
  data,
  headers: { 'Content-Type': type, 'Content-Security-Policy': POLICY },
})

/** Files are read at once, since each step of an async read would wait behind a save that is opening. */
function serve(url: string, findPhoto?: FindPhoto): ProtocolResponse {
  const { host, pathname } = new URL(url)
  const jpeg = pathname.startsWith(PHOTOS) && findPhoto?.(pathname.slice(PHOTOS.length))
  if (jpeg) return found(Buffer.from(jpeg), 'image/jpeg')
  const root = path.join(BUILT, 'renderer')
  const file = path.join(root, pathname)
  const type = TYPES[path.extname(file)]
  const isOurs = host === 'safehouse' && file.startsWith(root + path.sep)
  if (isOurs && type && fs.existsSync(file)) return found(fs.readFileSync(file), type)
  return { statusCode: 404, data: Buffer.alloc(0) }
}

/** Must run before the app is ready. */
export function declarePages(): void {
  // Electron would otherwise build a default menu first.
  Menu.setApplicationMenu(null)
  // Chromium would otherwise look for the network's proxy script, though nothing is ever fetched.
  app.commandLine.appendSwitch('no-proxy-server')
  // The page's first screen then needs no garbage collection, and shares no core with the optimiser.
  const flags = '--min-semi-space-size=16 --invocation-count-for-maglev=3000'
  app.commandLine.appendSwitch('js-flags', flags)
  // Chromium would paint on one thread where there are two or three cores.
  if (os.availableParallelism() < 4) app.commandLine.appendSwitch('num-raster-threads', '2')
  const privileges = { standard: true, secure: true, codeCache: true }
  protocol.registerSchemesAsPrivileged([{ scheme: 'app', privileges }])
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.on('will-frame-navigate', (event) => {
      if (!DEV_SERVER || event.url !== contents.getURL()) event.preventDefault()
    })
  })
}

/** Serves the built pages and the open journals' photos, and shuts out everything else. */
export function servePages(findPhoto?: FindPhoto): void {
  const { defaultSession } = session
  // `protocol.handle` replaces this call, but it first loads Node's whole HTTP client, which delays launch.
  protocol.registerBufferProtocol('app', ({ url }, answer) => answer(serve(url, findPhoto)))
  defaultSession.setPermissionRequestHandler((_, __, allow) => allow(false))
  defaultSession.setPermissionCheckHandler(() => false)
  // The spellchecker would download dictionaries.
  defaultSession.setSpellCheckerLanguages([])
  defaultSession.setSpellCheckerEnabled(false)
  defaultSession.on('will-download', (event) => event.preventDefault())
  if (DEV_SERVER) return
  const urls = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file:///*']
  defaultSession.webRequest.onBeforeRequest({ urls }, (_, answer) => answer({ cancel: true }))
}

/** A sandboxed window with its page's own preload. */
export function createWindow(page: Page, options: BrowserWindowConstructorOptions): BrowserWindow {
  return new BrowserWindow({
    ...options,
    webPreferences: {
      preload: path.join(BUILT, 'preload', `${page === 'share' ? 'print' : page}.cjs`),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      ...options.webPreferences,
    },
  })
}

export const urlOf = (page: Page): string => `${ORIGIN}/${page}.html`

export function isFromOurPage(event: IpcMainEvent | IpcMainInvokeEvent, window: BrowserWindow) {
  const frame = event.senderFrame
  return frame === window.webContents.mainFrame && frame.origin === ORIGIN
}
