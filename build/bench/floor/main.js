import fs from 'node:fs'
import path from 'node:path'
import { app, BrowserWindow, ipcMain, Menu } from 'electron'

Menu.setApplicationMenu(null)
void app.whenReady().then(() => {
  const fd = fs.openSync(path.join(app.getPath('userData'), 'taps'), 'a')
  ipcMain.handle('append', (_, count) => {
    fs.writeSync(fd, `${JSON.stringify({ count })}\n`)
    fs.fsyncSync(fd)
    return count
  })
  const webPreferences = { preload: path.join(import.meta.dirname, 'preload.cjs') }
  const window = new BrowserWindow({
    width: 1366,
    height: 768,
    useContentSize: true,
    webPreferences,
  })
  return window.loadFile(path.join(import.meta.dirname, '../../../out/bench/floor/index.html'))
})
