import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';

const FOLDER = new URL('../../../supabase/migrations/', import.meta.url);
/** The last migration that has been released, and the SHA-256 of all up to it. */
const RELEASED = {
  last: '20261225009000_access.sql',
  sha256: '01995627582469544a7ae748f5275fd3c1e59d10a7468f44e4aa575b54c8af5c',
};

const files = readdirSync(FOLDER).sort();
const textOf = (names) => names.map((name) => readFileSync(new URL(name, FOLDER), 'utf8')).join('');
const unreleased = textOf(files.filter((name) => name > RELEASED.last));

test('no released migration has been edited', () => {
  const released = textOf(files.filter((name) => name <= RELEASED.last));
  expect(createHash('sha256').update(released).digest('hex')).toBe(RELEASED.sha256);
});

test('the next release defines no function twice, since the later one would hide the other', () => {
  const names = unreleased.match(/(?<=^create (or replace )?function )\w+/gm) ?? [];
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

test('new SQL names its priorities', () => {
  expect(unreleased.match(/\b(\w*priority|rank) (integer )?(=|<>|:=|<=?|>=?) \d/g)).toBeNull();
});
