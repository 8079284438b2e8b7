// Records this schema version's fixture: npx tsx packages/cli/src/backup/record.fixture.ts
import { fileURLToPath } from 'node:url';
import { SCHEMA_VERSION } from '@golare/store';
import { startRig } from '../e2e/rig.fixture.ts';
import { playHalfway } from './mid-game.fixture.ts';
import { backUp } from './transfer.ts';

const file = fileURLToPath(new URL(`fixtures/schema-${SCHEMA_VERSION}.jsonl`, import.meta.url));
const rig = await startRig();
try {
  await playHalfway(rig);
  await backUp(rig.store, file, { replace: true });
  console.log(`Recorded ${file}`);
} finally {
  await rig.close();
}
