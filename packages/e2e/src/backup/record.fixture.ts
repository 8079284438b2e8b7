// Records this schema version's fixture: npx tsx packages/e2e/src/backup/record.fixture.ts
import { fileURLToPath } from 'node:url';
import { backUp, SCHEMA_VERSION } from '@golare/store';
import { startRig } from '../rig.fixture.ts';
import { playHalfway } from './mid-game.fixture.ts';

const file = fileURLToPath(
  new URL(`../../../store/src/backup/fixtures/schema-${SCHEMA_VERSION}.jsonl`, import.meta.url),
);
const rig = await startRig();
try {
  await playHalfway(rig);
  await backUp(rig.store, file, { replace: true });
  console.log(`Recorded ${file}`);
} finally {
  await rig.close();
}
