// The gateway's entry point, which `golare gateway` runs.
import { runProcess, runServices } from '@golare/host';
import { gatewayService } from './service.ts';

await runProcess('gateway', (settings, teardown, stopping) =>
  runServices([gatewayService], settings, { teardown, stopping }),
);
