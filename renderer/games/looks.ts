import { defineAsyncComponent, type Component } from 'vue'
import type { GameLook, Load } from '../kit/contract'
import { adrenalineLook } from './adrenaline/look'
import { infectionLook } from './infection/look'
import { projectZLook } from './project-z/look'

const LOOKS = [projectZLook, infectionLook, adrenalineLook]

export function lookOf(game: string): GameLook {
  const look = LOOKS.find((one) => one.game === game)
  if (!look) throw new Error(`No look for ${game}`)
  return look
}

const components = new WeakMap<Load, Component>()

/** Gives the same async component for the same loader, so that it is not mounted afresh. */
export function lazy(load: Load): Component {
  const component = components.get(load) ?? defineAsyncComponent(load)
  components.set(load, component)
  return component
}

/** The style that gives an `.accented` element a game's accent. */
export function accentOf(game: string): Record<string, string> {
  const { light, dark } = lookOf(game).accent
  return { '--accent-light': light, '--accent-dark': dark }
}

/** Gives the whole window a game's accent, or the app's own. */
export function wearAccent(game: string | undefined): void {
  const { style } = document.documentElement
  for (const name of ['--accent-light', '--accent-dark']) {
    style.setProperty(name, game ? (accentOf(game)[name] ?? null) : null)
  }
}
