export { Host, type HostOptions } from './host.ts';
export { listen } from './http-server.ts';
export { embeddedInfrastructure, openInfrastructure } from './infrastructure.ts';
export { runProcess } from './run-process.ts';
export { routesOf, runServices } from './run-services.ts';
export type * from './service.ts';
