import { readFileSync, writeFileSync } from 'node:fs';
import { MANIFEST, withListings } from './listings';

writeFileSync(MANIFEST, withListings(readFileSync(MANIFEST, 'utf8')));
