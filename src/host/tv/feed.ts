import type { News } from '../../game/night/night';
import type { TvView } from '../../protocol/tv';
import type { TvParts } from './requests';

/** Any other is found by typing their whole name. */
const REGULARS_OFFERED = 40;

/** A table that has not said throws real dice if it has a tray or a camera to read them. */
export function throwsRealDice({ data, referee, hardware }: Pick<TvParts, 'data' | 'referee' | 'hardware'>): boolean {
  const chosen = referee.view() ? referee.realDice : data.lobby.value.realDice;
  return chosen ?? (hardware.status().tray.connected || data.settings.value.camera.on);
}

export function tvView(parts: TvParts): TvView {
  const { data, lobby, table, hardware, phones, pin, shell, loginItem } = parts;
  const night = table.shownNight();
  const { play, crowd, motions } = phones.parts;
  return {
    night,
    throw: table.watcher.view(),
    input: table.presses.input,
    realDice: throwsRealDice(parts),
    clock: table.clock.view,
    lostPhones: play.lostPhones().map(({ player }) => player),
    camera: parts.camera.view(),
    crowd: crowd.view(),
    motions: motions.view(),
    queued: data.lobby.value.queue.length,
    bar: parts.owner.view(),
    devices: hardware.status(),
    hardware: hardware.view(),
    phones: phones.view(),
    settings: data.settings.value,
    regulars: [...new Set(data.regulars.all.slice(0, REGULARS_OFFERED).map(({ name }) => name))],
    lobby: night ? null : lobby.view(),
    pin: pin.isLocked ? 'locked' : pin.isSet ? 'open' : 'none',
    warnings: data.disk.warnings,
    startsAtLogin: loginItem?.get() ?? null,
    can: { quit: shell !== undefined, nextDisplay: shell?.nextDisplay !== undefined },
  };
}

/** A throw that was held through a question is played the instant that the question is over. Both must be called. */
function together(earlier: News | undefined, news: News | undefined): News | undefined {
  if (earlier?.type !== 'played' || news?.type !== 'played') return news;
  return { type: 'played', played: { ...news.played, events: [...earlier.played.events, ...news.played.events] } };
}

/** Decides what the TV is sent: the view when it has changed, and each piece of news once its dice have landed. */
export class TvFeed {
  private sentView = '';
  private news: News | undefined;

  /** News waits for the next `take`, so that the TV never sees the game without the readings that go with it. */
  note(news: News | undefined): void {
    this.news = together(this.news, news);
  }

  take(view: TvView): { view: TvView; news: News | undefined } | undefined {
    const { sentView } = this;
    const news = view.night?.tumble ? undefined : this.news;
    if (news) this.news = undefined;
    this.sentView = JSON.stringify(view);
    return news || this.sentView !== sentView ? { view, news } : undefined;
  }
}
