import '../shared/theme.css';
import './phone.css';
import { createRoot } from 'react-dom/client';
import { guardAgainstDoubleClicks } from '../shared/double-press';
import { speakIn } from '../shared/words';
import { App } from './app';
import { catchBack } from './back';
import { ownLanguage } from './languages';

guardAgainstDoubleClicks();
catchBack();

const root = document.getElementById('root');
if (root) void speakIn(ownLanguage()).then(() => createRoot(root).render(<App />));
