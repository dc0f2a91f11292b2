import { loadTest } from './server/load-test';

void loadTest({ size: 500, mibEach: 1.5 });
