/** A phone speaks the language of its browser, until its owner picks another. */
import type { ReactNode } from 'react';
import { LANGUAGE_CODES, languageAmong, LANGUAGES, type Language } from '../../words/languages';
import { withStorage } from '../shared/storage';
import { useStore } from '../shared/store';
import { language, speakIn, systemLanguage, words } from '../shared/words';
import { Tap } from './parts';

const LANGUAGE_ITEM = 'three-man-language';

export function ownLanguage(): Language {
  return languageAmong([withStorage((storage) => storage.getItem(LANGUAGE_ITEM)) ?? '']) ?? systemLanguage;
}

function pick(code: Language): Promise<void> {
  withStorage((storage) => storage.setItem(LANGUAGE_ITEM, code));
  return speakIn(code);
}

export function LanguageTaps(): ReactNode {
  const spoken = useStore(language);
  return (
    <div className="languages" role="group" aria-label={words.common.language}>
      {LANGUAGE_CODES.map((code) => (
        <Tap key={code} className="quiet" chosen={code === spoken} onTap={() => pick(code)}>
          <span lang={code}>{LANGUAGES[code].name}</span>
        </Tap>
      ))}
    </div>
  );
}
