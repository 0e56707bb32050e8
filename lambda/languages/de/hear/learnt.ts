export { default as learning } from './learning.json';
