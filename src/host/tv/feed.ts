import type { News } from '../../game/night/night';
import type { TvView } from '../../protocol/tv';
import { voteOffer } from '../../table/controls';
import { controlsView, correctionView, crowdView, nightView, throwOnStage, votesView } from '../../table/views';
import { lostPhones } from '../../table/votes';
import type { TvParts } from './requests';

/** Any other is found by typing their whole name. */
const REGULARS_OFFERED = 40;

export function tvView(parts: TvParts): TvView {
  const { data, entrance, lobby, hardware, phones, pin, shell, loginItem } = parts;
  const [{ table }, world] = [entrance, entrance.world()];
  const night = nightView(table, world);
  const offer = voteOffer(table);
  return {
    night,
    throw: throwOnStage(table, world),
    controls: controlsView(table, world),
    correction: correctionView(table),
    realDice: lobby.throwsRealDice(world),
    lostPhones: lostPhones(table, world).map(({ player }) => player),
    camera: parts.camera.view(),
    crowd: crowdView(table),
    votes: votesView(table),
    voteOffer: offer ? { id: offer.does.id, yes: offer.does.yes, label: offer.label } : null,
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
