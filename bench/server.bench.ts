import { compareLoad } from './server/against';
import { reportLoad } from './server/report';
import { usedDirectory } from './server/used-directory';
import { AGAINST } from './support/measure';

void (AGAINST ? compareLoad(AGAINST) : usedDirectory().then(reportLoad)).then(() => process.exit());
