import { compareLoad } from './server/against';
import { reportLoad } from './server/report';
import { usedDirectory } from './server/used-directory';
import { AGAINST } from './support/measure';

void usedDirectory()
  .then((saves) => (AGAINST ? compareLoad(saves, AGAINST) : reportLoad(saves)))
  .then(() => process.exit());
