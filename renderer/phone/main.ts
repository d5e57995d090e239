import '../ui/no-eval'
import '@fontsource/barlow-condensed/600.css'
import '../ui/styles/base.css'
import './phone.css'
import { createApp } from 'vue'
import { ignoreRepeatedInput } from '../ui/input/repeated-input'
import PhonePage from './PhonePage.vue'

ignoreRepeatedInput()
// A part of the page that was asked for while the link was down can only be had by loading it again.
window.addEventListener('vite:preloadError', () => (document.body.dataset.broken = 'true'))
// Both of the oldest browsers that will do were the first with `toSorted`. Older ones keep phone.html's message.
if ('toSorted' in Array.prototype) createApp(PhonePage).mount('#app')
