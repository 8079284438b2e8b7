import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { openPglite } from './pglite.ts';

function filesHolding(folder, word) {
  return readdirSync(folder, { recursive: true, withFileTypes: true }).filter(
    (entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name)).includes(word),
  );
}

test('erased words leave the folder within the hour, and when it is closed', async () => {
  const parent = mkdtempSync(join(tmpdir(), 'golare-scrub-'));
  const folder = join(parent, 'database');
  const timers = jest.spyOn(globalThis, 'setInterval');
  try {
    const port = await openPglite(folder);
    const [hourly] = timers.mock.calls.find(([, everyMs]) => everyMs === 3_600_000);
    const sql = (text) => port.session.run((db) => db.exec(text));
    const writeAndErase = async (word) => {
      await sql(`insert into receipts values ('${word}'), ('${word} igen'); analyze; checkpoint`);
      await sql(`delete from receipts where command_id like '${word}%'`);
      await sql('vacuum analyze');
      expect(filesHolding(folder, word)).not.toEqual([]);
    };
    await writeAndErase('noshörning');
    await hourly();
    expect(filesHolding(folder, 'noshörning')).toEqual([]);

    await writeAndErase('rullskridskor');
    await sql("insert into receipts values ('kept')");
    await port.close();
    expect(filesHolding(folder, 'rullskridskor')).toEqual([]);

    const again = await openPglite(folder);
    const { rows } = await again.session.run((db) => db.query('select command_id from receipts'));
    await again.close();
    expect(rows).toEqual([{ command_id: 'kept' }]);
  } finally {
    timers.mockRestore();
    rmSync(parent, { recursive: true });
  }
}, 120_000);
