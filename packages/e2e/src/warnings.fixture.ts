/** The lines of a service's log that are warnings or errors. */
export function warningsIn(log: string): string[] {
  return log.match(/^.*"level":"(warn|error)".*$/gm) ?? [];
}
