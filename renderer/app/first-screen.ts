import './first-fonts.css'
import type { Campaign } from '@shared/campaign/campaign'
import { loadAhead } from '../games/looks'
import { screensOf } from '../games/screens'

// The window waits for these, since a frame that is drawn without them must be drawn again.

const FIRST_FONTS = ['1em "Inter Latin"', '600 1em "Barlow Latin"', '800 1em "Barlow Latin"']

export const loadFirstFonts = () => Promise.all(FIRST_FONTS.map((one) => document.fonts.load(one)))

export const loadTracker = ({ game }: Campaign) => loadAhead(screensOf(game).tracker)
