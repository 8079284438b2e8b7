import { type Language, type Season, type SeasonStanding, standingsOf } from '@golare/game';
import { button } from '../buttons.ts';
import type { Content } from '../draft.ts';
import { lines, paragraphs } from '../html.ts';
import { PACKS, type Pack } from '../languages/packs.ts';
import { playerNameHtml } from '../player-name.ts';
import { titleLabel } from '../titles.ts';

/** As many as the picture holds. */
const MOST_ROWS = 30;
const MOST_NAMES = 3;

/** Answers /statistik in a group with a season's table. */
export function seasonReply(language: Language, season: Season): Content {
  const t = PACKS[language];
  const { number, current, won } = season;
  const isOpen = number === current;
  const earlier = isOpen && number > 1 && t.season.earlier(number - 1);
  const standings = standingsOf(season);
  if (standings.length === 0) {
    return { text: paragraphs(t.season[isOpen ? 'empty' : 'erased'](number), earlier) };
  }
  const rows = standings.slice(0, MOST_ROWS);
  const more = standings.length > rows.length && t.season.more(standings.length - rows.length);
  const heading = lines(t.season.heading(number, won.ligan + won.aina), t.season.won(won));
  const top = topLine(t, standings, isOpen ? 'leaders' : 'champions');
  const startNew = button(t.season.startNew, { kind: 'newSeason', number });
  return {
    text: paragraphs(heading, lines(...rows.map((row) => rowText(t, row))), lines(more, earlier)),
    picture: { caption: lines(heading, top, more, earlier), season: pictureOf(t, season, rows) },
    buttons: isOpen ? [[startNew]] : [],
  };
}

export function unknownSeason(language: Language, { current }: Season): Content {
  return { text: PACKS[language].season.unknown(current) };
}

export function closeSeasonQuestion(language: Language, number: number): Content {
  const { season } = PACKS[language];
  return {
    text: season.askToClose(number),
    buttons: [
      [
        button(season.close(number), { kind: 'closeSeason', number, answer: 'yes' }, 'danger'),
        button(season.keepOpen, { kind: 'closeSeason', number, answer: 'no' }),
      ],
    ],
  };
}

/** What takes the question's place. It tells how things stand, whoever answered first. */
export function closeSeasonOutcome(language: Language, season: Season): Content {
  const t = PACKS[language];
  const { number, current } = season;
  if (number >= current) return { text: t.season.stillOpen(current) };
  return { text: lines(t.season.closed(number), topLine(t, standingsOf(season), 'champions')) };
}

/** The first few names, and how many more there are. */
export function someNames(t: Pack, people: readonly { name: string }[]): string {
  const names = people
    .slice(0, MOST_NAMES)
    .map(({ name }) => playerNameHtml(name))
    .join(', ');
  return people.length > MOST_NAMES ? t.season.andOthers(names, people.length - MOST_NAMES) : names;
}

function topLine(
  t: Pack,
  standings: SeasonStanding[],
  as: 'leaders' | 'champions',
): string | false {
  const top = standings.filter(({ rank, wins }) => rank === 1 && wins > 0);
  return top[0] !== undefined && t.season[as](someNames(t, top), top[0]);
}

function rowText(t: Pack, standing: SeasonStanding): string {
  const { rank, name, sides } = standing;
  const bySide = (['ligan', 'aina'] as const)
    .filter((side) => sides[side].games > 0)
    .map((side) => `${t.seasonPicture.sides[side]} ${sides[side].wins}/${sides[side].games}`);
  const title = noteOf(t, standing);
  const figures = `${t.season.winsOf(standing)} (${bySide.join(', ')})`;
  return `${rank}. ${playerNameHtml(name)}: ${figures}${title && ` 🎖 ${title}`}`;
}

/** The title that a player is best known for, if they have any. */
function noteOf(t: Pack, { titles: [first] }: SeasonStanding): string {
  return first ? titleLabel(t, first) : '';
}

/** The table as the JSON that the recap package draws. It parses the shape on the way in. */
function pictureOf(t: Pack, { number, won }: Season, rows: SeasonStanding[]): unknown {
  const { subtitle, ...labels } = t.seasonPicture;
  return {
    words: {
      ...labels,
      title: t.recap.title,
      headline: t.season.name(number),
      subtitle: subtitle(won.ligan + won.aina),
    },
    won,
    rows: rows.map((row) => {
      const { rank, name, games, wins, sides } = row;
      return { rank, name, note: noteOf(t, row), games, wins, sides };
    }),
  };
}
