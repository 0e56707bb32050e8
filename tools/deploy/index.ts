import { runInCopy } from './copy';

const flags = process.argv.slice(2).map((flag) => JSON.stringify(flag));
process.exitCode = runInCopy('.', ['npx --yes ask-cli@2.30.7 deploy', ...flags].join(' '));
