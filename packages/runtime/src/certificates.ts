/** How Node words a chain that leads to no trusted authority, or the codes that it gives one. */
const UNTRUSTED =
  /self.signed.cert|unable.to.(verify|get).*(cert|signature)|cert(ificate)?.signature.failure/i;
const OTHER_NAME = /does not match certificate|ALTNAME_INVALID/;
const OUT_OF_DATE = /cert(ificate)?.(has.expired|(is.)?not.yet.valid)/i;

/**
 * Gives the remedy if a failure's reason is a server's certificate. `urlSetting` names the server's
 * URL, where that can carry an authority of its own.
 */
export function certificateRemedy(reason: string, urlSetting?: string): string | undefined {
  if (OTHER_NAME.test(reason)) return 'Use the host name that its certificate was issued for.';
  if (OUT_OF_DATE.test(reason)) return "Renew its certificate, or set this machine's clock.";
  if (!UNTRUSTED.test(reason)) return undefined;
  const how = urlSetting
    ? `add ?sslrootcert=FILE to ${urlSetting}`
    : 'set NODE_EXTRA_CA_CERTS=FILE in the environment';
  return `Its certificate is not trusted, so save its authority's (CA) certificate as a PEM file and ${how}.`;
}
