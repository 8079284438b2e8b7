import { drawOne, seededRandom, TITLE_IDS, type TitleCount, titlesOf } from '@golare/game';
import { bold, lines, paragraphs } from './html.ts';
import type { Pack } from './languages/packs.ts';
import type { ScreenContext } from './screen-context.ts';

/** The titles of a game that was won, each in Guzman's words. It is empty if nobody earned one. */
export function titlesText(screen: ScreenContext): string {
  const { t, view } = screen;
  const titles = titlesOf(view);
  const awards = TITLE_IDS.filter((id) => titles.includes(id)).map((id) => {
    const { name, words } = t.titles.all[id];
    const holders = screen.everyone.filter((seat) => titles[seat] === id);
    const said = drawOne(words, seededRandom(`${view.id} ${id}`));
    return lines(`${bold(name)}: ${screen.plainNames(holders)}`, said);
  });
  return awards.length > 0 ? paragraphs(t.titles.heading, ...awards) : '';
}

/** A title from the record as plain text, such as `Näsan ×2`. */
export function titleLabel(t: Pack, { id, times }: TitleCount): string {
  const { name } = t.titles.all[id];
  return times > 1 ? `${name} ×${times}` : name;
}
