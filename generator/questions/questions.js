// What yukon_module/solving/node_solver.py and coach.py may ask. To add a question, export a function here that
// takes a Subject and more, and give NodeSolver or Coach a method that names it and its answer's type.

export { grade, hint, playFairly, review, sort } from './coach.js';
export { explainLoss, prove } from './prove.js';
export { solve } from './solve.js';
