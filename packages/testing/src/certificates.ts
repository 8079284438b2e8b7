import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { requireProgram } from './programs.ts';

/** The paths of three PEM files. */
export interface Certificates {
  readonly authority: string;
  readonly certificate: string;
  readonly key: string;
}

const NEW_CERTIFICATE = 'req -x509 -days 2 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256';

/** Makes a private certificate authority in a folder, and has it sign for 127.0.0.1. */
export async function createCertificates(folder: string): Promise<Certificates> {
  const make = (flags: string): Promise<unknown> =>
    promisify(execFile)(requireProgram('openssl'), `${NEW_CERTIFICATE} ${flags}`.split(' '), {
      cwd: folder,
    });
  await make('-subj /CN=private-authority -keyout ca.key -out ca.pem');
  await make(
    '-subj /CN=server -keyout server.key -out server.pem -CA ca.pem -CAkey ca.key ' +
      '-addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE',
  );
  return {
    authority: join(folder, 'ca.pem'),
    certificate: join(folder, 'server.pem'),
    key: join(folder, 'server.key'),
  };
}
