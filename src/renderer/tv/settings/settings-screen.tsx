import './settings.css';
import { useState, type ReactNode } from 'react';
import { STRENGTHS } from '../../../game/model/state';
import type { Settings } from '../../../protocol/settings';
import type { TvView } from '../../../protocol/tv';
import { words } from '../../shared/words';
import { sendToHost } from '../connection';
import { playSound } from '../sound/sounds';
import { hasVoice } from '../sound/speech';
import { Dialog } from '../ui/dialog';
import { Cycle, Stepper, Switch } from '../ui/fields';
import { LanguagePicker } from './language-picker';
import { MoreScreens } from './more-screens';
import { ChoosePin } from './pin-pad';
import { loudness } from './use-settings';

const RACES = ['announced', 'quiet', 'onPhones'] as const;
const TURN_SECONDS = [30, 60, 120];
const WATER_MINUTES = [20, 30, 45, 60];

/** The focus starts in the middle, and the arrows go by direction, so that nothing is more than five presses away. */
export function SettingsScreen({ view, onClose }: { view: TvView; onClose(): void }): ReactNode {
  const { settings, pin, startsAtLogin } = view;
  const [choosingPin, setChoosingPin] = useState(false);

  function field<Key extends keyof Settings>(key: Key): { value: Settings[Key]; onChange(value: Settings[Key]): void } {
    function onChange(value: Settings[Key]): void {
      sendToHost({ type: 'settings', change: { [key]: value } });
      if (key === 'volume') playSound('dice', loudness({ ...settings, [key]: value }));
    }
    return { value: settings[key], onChange };
  }

  const clocks = TURN_SECONDS.map((seconds) => [seconds, words.settings.after({ seconds })] as const);
  const breaks = WATER_MINUTES.map((minutes) => [minutes, words.settings.every({ minutes })] as const);
  return (
    <Dialog title={words.settings.title} className="full" onClose={onClose}>
      <div className="settings" data-columns>
        <section className="panel column">
          <h2>{words.settings.show}</h2>
          <Stepper label={words.settings.volume} most={10} {...field('volume')} />
          <Stepper label={words.settings.music} most={10} {...field('musicVolume')} />
          <Switch label={words.settings.muted} {...field('muted')} />
          <Switch label={words.settings.spoken} {...field('spoken')} />
          <Switch label={words.settings.commentary} {...field('commentary')} />
          <Switch label={words.settings.reactions} {...field('reactions')} />
          <Cycle
            label={words.settings.races}
            options={RACES.map((kind) => [kind, words.settings[kind]])}
            value={settings.quietRaces ? 'quiet' : settings.phoneRaces ? 'onPhones' : 'announced'}
            onChange={(kind) =>
              sendToHost({
                type: 'settings',
                change: { quietRaces: kind === 'quiet', phoneRaces: kind === 'onPhones' },
              })
            }
          />
          <Stepper
            label={words.settings.margin}
            most={10}
            show={(percent) => words.common.percent({ percent })}
            {...field('margin')}
          />
          <Switch label={words.settings.reducedMotion} {...field('reducedMotion')} />
          {settings.spoken && !hasVoice() && <p className="muted">{words.settings.noVoice}</p>}
        </section>
        <section className="panel column">
          <h2>{words.settings.more}</h2>
          <MoreScreens view={view} />
        </section>
        <div className="column">
          <section className="panel column">
            <h2>{words.settings.moderation}</h2>
            <Cycle
              label={words.settings.strongest}
              options={STRENGTHS.toReversed().map((strength) => [strength, words.strengths.names[strength]])}
              {...field('strongest')}
            />
            <Cycle<number>
              label={words.settings.water}
              options={[[0, words.common.off], ...breaks]}
              {...field('waterMinutes')}
            />
            <Switch label={words.settings.venue} {...field('venue')} />
          </section>
          <section className="panel column">
            <h2>{words.settings.kiosk}</h2>
            <LanguagePicker />
            <Cycle<number>
              label={words.settings.turnClock}
              options={[[0, words.common.off], ...clocks]}
              {...field('turnSeconds')}
            />
            {startsAtLogin !== null && (
              <Switch
                label={words.settings.startAtLogin}
                value={startsAtLogin}
                onChange={(on) => sendToHost({ type: 'start-at-login', on })}
              />
            )}
            <Switch
              label={words.settings.pin}
              value={pin !== 'none'}
              onChange={(on) => (on ? setChoosingPin(true) : sendToHost({ type: 'set-pin', pin: null }))}
            />
            {pin !== 'none' && <Switch label={words.settings.pinGuardsNight} {...field('pinGuardsNight')} />}
          </section>
        </div>
      </div>
      {choosingPin && <ChoosePin onClose={() => setChoosingPin(false)} />}
    </Dialog>
  );
}
