import type { RouteRecordRaw } from 'vue-router'
import PlayScreen from '../campaign/PlayScreen.vue'
import HomeScreen from './home/HomeScreen.vue'

export const ROUTES: RouteRecordRaw[] = [
  { path: '/', component: HomeScreen },
  { path: '/club', component: () => import('./club/ClubScreen.vue') },
  { path: '/collection', component: () => import('../collection/CollectionScreen.vue') },
  {
    path: '/campaign/overview',
    component: () => import('../campaign/overview/OverviewScreen.vue'),
  },
  { path: '/campaign/roster', component: () => import('../campaign/RosterScreen.vue') },
  { path: '/campaign/notebook', component: () => import('../campaign/NotebookScreen.vue') },
  {
    path: '/campaign/setup',
    component: () => import('../campaign/SetupScreen.vue'),
    meta: { isWizard: true },
  },
  {
    path: '/campaign/play/:id',
    component: PlayScreen,
    props: true,
  },
  {
    path: '/campaign/after/:id',
    component: () => import('../campaign/AfterGameScreen.vue'),
    meta: { writesRoster: true },
    props: true,
  },
  { path: '/campaign/closing', component: () => import('../campaign/closing/ClosingScreen.vue') },
  {
    path: '/campaign/chronicle',
    component: () => import('../campaign/chronicle/ChronicleScreen.vue'),
  },
  {
    path: '/campaign/chronicle/:id',
    component: () => import('../campaign/chronicle/ReportScreen.vue'),
    props: true,
  },
  {
    path: '/campaign/chronicle/:id/replay',
    component: () => import('../campaign/chronicle/ReplayScreen.vue'),
    meta: { isReadOnly: true },
    props: true,
  },
  { path: '/campaign/rulings', component: () => import('../campaign/RulingsScreen.vue') },
  { path: '/campaign/log', component: () => import('../campaign/LogScreen.vue') },
  { path: '/:rest(.*)*', redirect: '/' },
]
