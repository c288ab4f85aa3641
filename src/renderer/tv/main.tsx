import '../shared/theme.css';
import './tv.css';
import { createRoot } from 'react-dom/client';
import { guardAgainstDoubleClicks } from '../shared/double-press';
import { speakIn, systemLanguage } from '../shared/words';
import { App } from './app';
import { listenForKeys } from './input/keys';
import { behaveAsKiosk } from './kiosk';

const RELOAD_AFTER_MS = 1000;
/** A font that the table is the first to ask for comes a frame late, and the whole table is then drawn twice. */
const FONTS = ['600 1em Barlow', '700 1em "Barlow Condensed"'];

listenForKeys();
guardAgainstDoubleClicks();
behaveAsKiosk();
// The first use of `Intl` takes some 20 ms, which are free while the words and the first view are on their way.
setTimeout(() => new Intl.NumberFormat(systemLanguage));

const root = document.getElementById('root');
// The game is the host's, so a page that has broken loses nothing by starting again.
if (root) {
  const page = createRoot(root, {
    onUncaughtError(error) {
      reportError(error);
      setTimeout(() => location.reload(), RELOAD_AFTER_MS);
    },
  });
  const fonts = Promise.allSettled(FONTS.map((font) => document.fonts.load(font)));
  void Promise.all([speakIn(systemLanguage), fonts]).then(() => page.render(<App />));
}
