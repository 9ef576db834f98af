// Uses of a number that depend on its last digits: it is rounded, tested for being whole, or written out.
import type { AnyNode } from 'acorn';
import type { Inference } from './inference.ts';
import type { Scopes } from './scopes.ts';
import { bare, calledName, EQUALITIES, hasOperator, numberIn } from './syntax.ts';
import { TESTED_WHOLE, TO_INTEGER } from './values.ts';

interface File {
  readonly scopes: Scopes;
  readonly inference: Inference;
}

/** The flags for a quotient or a root, from where it stands or from the uses of a constant that names it. */
export function integerUsesOf(node: AnyNode, { scopes, inference }: File): number {
  const isAlike = (side: AnyNode): boolean => {
    const other = scopes.definitionOf(side);
    const name = inference.mathFunction(node);
    return name === undefined ? hasOperator(other, ['/']) : inference.mathFunction(other) === name;
  };
  const flagsOf = (user: AnyNode): number => {
    if (calledName(user) === 'isInteger') return TESTED_WHOLE;
    if (hasOperator(user, ['%']) && numberIn(user.right) === 1) return TESTED_WHOLE;
    const rounding = Object.entries(TO_INTEGER).find(([name]) => name === inference.mathFunction(user))?.[1];
    if (rounding === undefined) return 0;
    // As in `q === Math.floor(q)`.
    const test = scopes.parentOf(user);
    const isTest = hasOperator(test, EQUALITIES) && isAlike(bare(test.left) === user ? test.right : test.left);
    return isTest ? TESTED_WHOLE : rounding;
  };
  const parent = scopes.parentOf(node)!;
  const constant = parent.type === 'VariableDeclarator' ? scopes.variableOf(parent.id) : undefined;
  const uses = constant?.sources.length === 1 ? scopes.usesOf(constant) : [node];
  return uses.reduce((flags, use) => flags | flagsOf(scopes.parentOf(use)!), 0);
}

/** The parts that an expression writes out with no words round them, and so probably for their digits. */
export function writtenOutBy(node: AnyNode, { scopes, inference }: File): readonly AnyNode[] {
  if (node.type === 'TemplateLiteral') {
    const isTagged = scopes.parentOf(node)!.type === 'TaggedTemplateExpression';
    return isTagged || node.quasis.some(({ value }) => value.raw !== '') ? [] : node.expressions;
  }
  if (hasOperator(node, ['+'])) {
    const isEmpty = (side: AnyNode): boolean => side.type === 'Literal' && side.value === '';
    return isEmpty(node.left) ? [node.right] : isEmpty(node.right) ? [node.left] : [];
  }
  if (node.type !== 'CallExpression') return [];
  const { callee } = node;
  if (inference.isGlobal(callee, 'String')) return node.arguments.filter(({ type }) => type !== 'SpreadElement');
  const isMethod = callee.type === 'MemberExpression' && calledName(node) === 'toString';
  return isMethod && standsAlone(callee.object) ? [callee.object] : [];
}

/** Whether parentheses may go round it. They would end the reach of `?.`. */
function standsAlone(node: AnyNode): boolean {
  if (node.type === 'MemberExpression') return !node.optional && standsAlone(node.object);
  if (node.type === 'CallExpression') return !node.optional && standsAlone(node.callee);
  return node.type !== 'Super';
}
