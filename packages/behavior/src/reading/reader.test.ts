import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readingSchema } from '../shapes.ts';
import { PEOPLE } from '../table.fixture.ts';
import { createReader } from './reader.ts';

function read(text, { roster = PEOPLE, language = 'sv', ...line } = {}) {
  return createReader({ language, roster }).read({ from: 'kevin', text, ...line });
}

describe('tone', () => {
  test.each([
    ['Ali är golare', 'anklagande'],
    ['Ali är inte golare', 'neutral'],
    ['jag är inte golare', 'defensiv'],
    ['jag litar på Ali', 'neutral'],
    ['jag litar inte på Ali', 'anklagande'],
    ['det var Ali', 'anklagande'],
    ['det var inte jag', 'defensiv'],
    ['"Kevin är golare" nej det är jag inte', 'defensiv'],
    ['Ali var med båda gångerna det sprack', 'anklagande'],
    ['HAHAHA VAD HÄNDER 💀💀', 'kaotisk'],
    ['wallah bre shuno vi ses ikväll', 'neutral'],
    ['kan vi prata med Capo', 'neutral'],
    ['Susanne och min svärmor tog körkort', 'neutral'],
  ])('%s: %s', (text, tone) => {
    expect(read(text).tone).toBe(tone);
  });

  test.each([
    'Linnéa är en råtta',
    'linnea ar en ratta',
    'Linnéa är en råtta'.normalize('NFD'),
    'LINNÉA ÄR EN RÅTTA',
    'linneaaa e en råttaaaa',
    '@linnea99 🐀',
    'Linnéa is so sus bre',
  ])('however it is typed: %s', (text) => {
    expect(read(text)).toMatchObject({ tone: 'anklagande', target: 'linnea' });
  });

  test.each([
    ["i don't trust Ali", 'anklagande'],
    ['i swear i am not the rat', 'defensiv'],
    ['this team is fine with me', 'neutral'],
    ['AAAAA WHAT 💀💀', 'kaotisk'],
  ])('in English, %s: %s', (text, tone) => {
    expect(read(text, { language: 'en' }).tone).toBe(tone);
  });
});

describe('targets', () => {
  test.each([
    ['Sara är ren men Ali ljuger', 'ali'],
    ['jag litar på Sara men inte på Ali', 'ali'],
    ['Ali skyller på Sara för att komma undan', 'ali'],
    ['Saras historia är en lögn', 'sara'],
    ['Ali:s historia är en lögn', 'ali'],
    ['Ali ljuger och @saraaa ljuger', 'ali'],
    ['Alice ljuger', null],
    ['@kevv ljuger', null],
    ['tack för igår Ali', null],
  ])('%s: %s', (text, target) => {
    expect(read(text).target).toBe(target);
  });

  test('a reply or a text mention says who "du" is, and weighs more than a name', () => {
    expect(read('du ljuger', { replyTo: 'ali' }).target).toBe('ali');
    expect(read('du ljuger', { mentions: ['ali'] }).target).toBe('ali');
    expect(read('håller med, Sara ljuger', { replyTo: 'ali' })).toMatchObject({
      target: 'sara',
      mentions: [
        { id: 'sara', weight: 1 },
        { id: 'ali', weight: 2 },
      ],
    });
  });

  test('two Saras are told apart by surname, tag or reply, and never guessed', () => {
    const roster = [...PEOPLE, { id: 'sara2', name: 'Sara Holm' }];
    expect(read('Sara ljuger', { roster }).mentions).toEqual([]);
    expect(read('Sara Holm ljuger', { roster }).target).toBe('sara2');
    expect(read('@saraaa ljuger', { roster }).target).toBe('sara');
    expect(read('Sara du ljuger', { roster, replyTo: 'sara2' }).target).toBe('sara2');
  });

  test('a bare name fits neither of two seats that only a number tells apart', () => {
    const roster = [...PEOPLE, { id: 'sara2', name: 'Sara 2' }];
    expect(read('Sara ljuger', { roster }).mentions).toEqual([]);
    expect(read('Sara 2 ljuger', { roster }).target).toBe('sara2');
  });

  test.each(['.*(', '__proto__', 'Lisa <3', 'A&B', 'سارة'])('%s is a name', (name) => {
    const roster = [...PEOPLE, { id: 'odd', name }];
    expect(read(`${name} är golare`, { roster }).target).toBe('odd');
    expect(read('Ali är golare', { roster }).mentions).toEqual([{ id: 'ali', weight: 1 }]);
  });

  test('a name that is also a word needs its capital', () => {
    const roster = [...PEOPLE, { id: 'hans', name: 'Hans' }];
    expect(read('Hans ljuger', { roster }).target).toBe('hans');
    expect(read('det är hans tur', { roster }).mentions).toEqual([]);
  });
});

test('any text under any name gives a valid reading that never points at its writer', () => {
  const text = fc.string({ unit: 'binary' });
  fc.assert(
    fc.property(text, text, (name, words) => {
      const roster = [{ id: 'kevin', name }, ...PEOPLE.slice(0, 2)];
      const reading = readingSchema.parse(
        read(`${name} ljuger ${words}`, { roster, replyTo: 'kevin' }),
      );
      expect([reading.subject, ...reading.mentions.map(({ id }) => id)]).not.toContain('kevin');
    }),
    { seed: 1, numRuns: 300 },
  );
});
