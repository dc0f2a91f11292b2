import { Option } from 'commander';

export function serveOptions(): Option[] {
  return [new Option('--host <ADDRESS>'), new Option('--port <N>')];
}
