import './looks.css'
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

/** Fetches a component now, so that `lazy` gives one that is drawn in the same frame as its parent. */
export async function loadAhead(load: Load): Promise<void> {
  components.set(load, (await load()).default)
}

/** Gives the whole window a game's look, or the app's own. */
export function wearLook(game: string | undefined): void {
  const { dataset } = document.documentElement
  if (game) dataset.game = game
  else delete dataset.game
}
