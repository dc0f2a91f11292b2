import { loadTest } from './server/load-test';

void loadTest({ size: 1000, mibEach: 1 });
