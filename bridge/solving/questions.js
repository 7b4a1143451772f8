// What yukon_module/solving/node_solver.py may ask. To add a question, export a function here that
// takes a Subject and more, and give NodeSolver a method that names it and its answer's type.

export { solve } from './solve.js';
