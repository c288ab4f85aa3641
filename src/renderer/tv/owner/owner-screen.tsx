import './owner.css';
import { useEffect, useState, type ReactNode } from 'react';
import { NIGHTS_COUNTED, PLACE_POINTS } from '../../../game/night/season';
import type { Bar, BarView, NamedRow } from '../../../protocol/bar';
import { LARGEST_LOGO_BYTES, LONGEST_LOGO_SIDE_PX, MOST_NOTICES } from '../../../protocol/limits';
import type { TvView } from '../../../protocol/tv';
import { SEASON_FILE, seasonCsv } from '../../../telling/results-table';
import { language, words } from '../../shared/words';
import { download } from '../../shared/download';
import { askBar } from '../connection';
import { Button, FileButton } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Cycle, Stepper, Switch, TextField } from '../ui/fields';
import { showError } from '../ui/toast';
import { RegularsTab } from './regulars-tab';
import { SeasonTable } from './season-table';
import { VenueBand } from './venue-band';

type Tab = keyof typeof words.owner.tabs;

const WAIT_MINUTES = [5, 10, 15, 30, 60];
const SWATCHES = ['#1d4f9e', '#0f6b5c', '#7a1d24', '#5b2a86', '#e2571e', '#f2c744', '#f4efe6', '#222222'];
const DAY_MINUTES = 1440;
const STEP_MINUTES = 30;
const FROM_MONDAY = [1, 2, 3, 4, 5, 6, 0];

/** A text field shows the refusal itself. */
const change = (wanted: Partial<Bar>): Promise<unknown> => askBar({ do: 'change', change: wanted });
const set = (wanted: Partial<Bar>): void => void change(wanted).catch(showError);

function RunningTab({ bar, hasPin }: { bar: BarView; hasPin: boolean }): ReactNode {
  const waits = WAIT_MINUTES.map((minutes) => [minutes, words.owner.after({ minutes })] as const);
  return (
    <section className="panel column">
      <Switch label={words.owner.on} value={bar.on} onChange={(on) => set({ on })} />
      <p className="muted">{words.owner.intro}</p>
      <Cycle
        label={words.owner.idle}
        options={waits}
        value={bar.idleMinutes}
        onChange={(idleMinutes) => set({ idleMinutes })}
      />
      <Cycle
        label={words.owner.away}
        options={waits}
        value={bar.awayMinutes}
        onChange={(awayMinutes) => set({ awayMinutes })}
      />
      <Switch label={words.owner.approves} value={bar.approves} onChange={(approves) => set({ approves })} />
      {bar.on && !hasPin && <p className="problem">{words.owner.noPin}</p>}
    </section>
  );
}

async function sendLogo(file: File): Promise<void> {
  if (file.size > LARGEST_LOGO_BYTES)
    throw new Error(words.barRefusals.logoTooLarge({ kilobytes: LARGEST_LOGO_BYTES / 1000 }));
  const bytes = new Uint8Array(await file.arrayBuffer());
  await askBar({ do: 'set-logo', file: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')) });
}

function VenueTab({ bar }: { bar: BarView }): ReactNode {
  const notices = [...bar.notices, ''].slice(0, MOST_NOTICES);
  return (
    <>
      <VenueBand bar={bar} />
      <div className="settings">
        <section className="panel column">
          <TextField label={words.owner.name} value={bar.name} onChange={(name) => change({ name })} />
          <TextField
            label={words.owner.colour}
            hint={words.owner.colourHint}
            value={bar.colour}
            onChange={(typed) => change({ colour: `#${typed.replace('#', '').toLowerCase()}` })}
          />
          <div className="row swatches">
            {SWATCHES.map((colour) => (
              <Button
                key={colour}
                className="grow"
                aria-label={colour}
                style={{ background: colour }}
                onPress={() => set({ colour })}
              />
            ))}
          </div>
          <FileButton accept="image/png,image/jpeg" onFile={(file) => sendLogo(file).catch(showError)}>
            <span>{words.owner.logo({ kilobytes: LARGEST_LOGO_BYTES / 1000, side: LONGEST_LOGO_SIDE_PX })}</span>
          </FileButton>
          {bar.logoId && (
            <Button onPress={() => void askBar({ do: 'set-logo', file: null }).catch(showError)}>
              {words.owner.noLogo}
            </Button>
          )}
          <TextField label={words.owner.wifiName} value={bar.wifiName} onChange={(wifiName) => change({ wifiName })} />
          <TextField
            label={words.owner.wifiPassword}
            value={bar.wifiPassword}
            onChange={(wifiPassword) => change({ wifiPassword })}
          />
        </section>
        <section className="panel column">
          {notices.map((text, place) => (
            <TextField
              key={place}
              label={words.owner.notice({ number: place + 1 })}
              value={text}
              onChange={(typed) => change({ notices: notices.with(place, typed).filter(Boolean) })}
            />
          ))}
        </section>
      </div>
    </>
  );
}

/** A moment in some week, for the name of its day or its time. */
const afterSunday = (days: number, minutes = 0): number => new Date(2023, 0, 1 + days, 0, minutes).getTime();

/** The hours go by this clock, so a wrong one must be seen here. */
function PcClock(): ReactNode {
  const [at, setAt] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setAt(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll('_', ' ');
  return (
    <p className="muted">{words.owner.clock({ day: words.owner.day({ at }), time: words.night.time({ at }), zone })}</p>
  );
}

function HoursTab({ bar: { keepsHours, hours } }: { bar: BarView }): ReactNode {
  function dayRow(day: number): ReactNode {
    const now = hours[day];
    if (!now) return null;
    const setDay = (wanted: Partial<typeof now>): void => set({ hours: hours.with(day, { ...now, ...wanted }) });
    const time = (label: string, end: 'from' | 'until'): ReactNode => (
      <Stepper
        label={label}
        value={now[end]}
        least={-STEP_MINUTES}
        most={DAY_MINUTES}
        by={STEP_MINUTES}
        show={(minutes) => words.night.time({ at: afterSunday(0, minutes) })}
        onChange={(minutes) => setDay({ [end]: (minutes + DAY_MINUTES) % DAY_MINUTES })}
      />
    );
    return (
      <div key={day} className="day" role="group" aria-label={words.owner.day({ at: afterSunday(day) })}>
        <Switch
          label={words.owner.day({ at: afterSunday(day) })}
          value={now.open}
          onChange={(open) => setDay({ open })}
        />
        {now.open && time(words.owner.opens, 'from')}
        {now.open && time(words.owner.closes, 'until')}
      </div>
    );
  }
  return (
    <section className="panel column">
      <Switch label={words.owner.keepsHours} value={keepsHours} onChange={(on) => set({ keepsHours: on })} />
      <PcClock />
      {keepsHours && FROM_MONDAY.map(dayRow)}
    </section>
  );
}

/** The year comes first, and anything may stand between the numbers. */
function dateOf(typed: string): string | null {
  return typed === ''
    ? null
    : typed
        .split(/\D+/)
        .map((part) => part.padStart(2, '0'))
        .join('-');
}

function SeasonTab({ bar: { seasonFrom, seasonUntil } }: { bar: BarView }): ReactNode {
  const [rows, setRows] = useState<NamedRow[]>([]);
  useEffect(() => void askBar({ do: 'season' }).then(setRows, showError), [seasonFrom, seasonUntil]);
  return (
    <>
      <div className="day">
        <TextField
          label={words.season.from}
          hint={words.season.dateHint}
          value={seasonFrom ?? ''}
          onChange={(typed) => change({ seasonFrom: dateOf(typed) })}
        />
        <TextField
          label={words.season.until}
          hint={words.season.dateHint}
          value={seasonUntil ?? ''}
          onChange={(typed) => change({ seasonUntil: dateOf(typed) })}
        />
        <Button onPress={() => download(SEASON_FILE, seasonCsv(rows, language.get()), 'text/csv')}>
          {words.night.exportCsv}
        </Button>
      </div>
      <p className="muted">{words.season.how({ points: PLACE_POINTS.join(', '), nights: NIGHTS_COUNTED })}</p>
      <div className="scrolls grow" tabIndex={0}>
        <SeasonTable rows={rows} />
      </div>
    </>
  );
}

export function OwnerScreen({ view: { bar, pin }, onClose }: { view: TvView; onClose(): void }): ReactNode {
  const [tab, setTab] = useState<Tab>('running');
  const tabs = (Object.keys(words.owner.tabs) as Tab[]).map((each) => (
    <Button key={each} aria-pressed={each === tab} onPress={() => setTab(each)}>
      {words.owner.tabs[each]}
    </Button>
  ));
  return (
    <Dialog title={words.owner.title} className="full owner" tools={tabs} onClose={onClose}>
      {tab === 'running' && <RunningTab bar={bar} hasPin={pin !== 'none'} />}
      {tab === 'venue' && <VenueTab bar={bar} />}
      {tab === 'hours' && <HoursTab bar={bar} />}
      {tab === 'season' && <SeasonTab bar={bar} />}
      {tab === 'regulars' && <RegularsTab />}
    </Dialog>
  );
}
