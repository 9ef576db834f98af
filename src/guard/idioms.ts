// What the code around an operator says about its intent.
import type { AnyNode } from 'acorn';
import { NEARLY_LARGE } from '../exact/rounding.ts';
import { BOOLEAN, HASH, Inference, isOnly, MAY_BE_MISSING, RELATION, UNKNOWN } from './inference.ts';
import { Scopes } from './scopes.ts';
import {
  ARITHMETIC,
  bare,
  BITWISE,
  calledName,
  childrenOf,
  EQUALITIES,
  hasOperator,
  numberIn,
  ORDERS,
} from './syntax.ts';
import { APPROXIMATE, CHAINED, isLargeDigits, LEFT_LOOKS_UP, RIGHT_LOOKS_UP, TO_INTEGER } from './values.ts';

export class Idioms {
  readonly scopes: Scopes;
  readonly inference: Inference;
  /** A file that keeps bits in words of 32 may rely on `1 << i` wrapping round. */
  readonly usesWords: boolean;
  /** A file that tests for NaN may convert any text to see whether it is a number. */
  readonly expectsNaN: boolean;
  /** Whether the file writes out a number near 2^53 or past it, which no operator would then have seen coming. */
  readonly hasLargeLiteral: boolean;

  constructor(program: AnyNode) {
    const { nodes } = (this.scopes = new Scopes(program));
    this.inference = new Inference(this.scopes);
    this.usesWords = nodes.some(
      (node) =>
        (hasOperator(node, ['>>', '>>>']) && numberIn(node.right) === 5) ||
        (hasOperator(node, ['/']) && numberIn(this.scopes.definitionOf(node.right)) === 32),
    );
    this.hasLargeLiteral = nodes.some((node) =>
      node.type === 'Literal'
        ? (typeof node.value === 'number' && node.value > NEARLY_LARGE) || isLargeDigits(node.value)
        : node.type === 'Identifier' && node.name.endsWith('_SAFE_INTEGER'),
    );
    this.expectsNaN = nodes.some((node) => calledName(node) === 'isNaN');
  }

  mayBeMissing(node: AnyNode): boolean {
    return (this.inference.estimate(node).flags & MAY_BE_MISSING) !== 0;
  }

  flagsOf(node: AnyNode, left: AnyNode, operator: string, right: AnyNode): number {
    // `x | 0` is a common way to turn undefined into 0.
    const coerces = BITWISE.includes(operator) && numberIn(right) === 0;
    const lookUps =
      (coerces || this.mayBeMissing(left) ? LEFT_LOOKS_UP : 0) | (this.mayBeMissing(right) ? RIGHT_LOOKS_UP : 0);
    if (ORDERS.includes(operator) || EQUALITIES.includes(operator)) {
      return lookUps | (this.isChained(left, operator, right) ? CHAINED : 0);
    }
    const isHash = [node, left].some((part) => this.inference.estimate(part).flags & HASH);
    if (isHash || this.isApproximate(node, operator, right)) return lookUps | APPROXIMATE;
    return lookUps | (operator === '/' ? this.roundingOf(node) : 0);
  }

  private roundingOf(quotient: AnyNode): number {
    const name = this.inference.mathFunction(this.scopes.parentOf(quotient)!);
    return Object.entries(TO_INTEGER).find(([rounding]) => rounding === name)?.[1] ?? 0;
  }

  private isChained(left: AnyNode, operator: string, right: AnyNode): boolean {
    if (hasOperator(bare(left), ORDERS.includes(operator) ? ORDERS : EQUALITIES)) return true;
    if (operator !== '===' && operator !== '!==') return false;
    // A table or a sentinel may hold `false` beside numbers, but a computed boolean is never meant to equal a number.
    const isComputed = (side: AnyNode): boolean =>
      this.scopes.definitionOf(side).type !== 'Literal' && isOnly(this.inference.estimate(side), BOOLEAN);
    return (isComputed(left) && !this.mayBeMissing(right)) || (isComputed(right) && !this.mayBeMissing(left));
  }

  private isApproximate(node: AnyNode, operator: string, right: AnyNode): boolean {
    // A small mask asks for the last bits, as `%` does. Any other use of 32 bits gives up the rest on purpose.
    if (BITWISE.includes(operator)) return operator !== '&' || !((numberIn(right) ?? Infinity) < 16);
    const parent = this.scopes.parentOf(node)!;
    if (hasOperator(parent, [...ARITHMETIC, ...BITWISE]))
      return this.isApproximate(parent, parent.operator, parent.right);
    if (operator !== '-') return false;
    const above = this.scopes.parentOf(parent);
    if (parent.type === 'ArrowFunctionExpression') return /^(sort|toSorted)$/.test(calledName(above!) ?? '');
    return this.inference.mathFunction(parent) === 'abs' && (hasOperator(above, ['/']) || this.hasTolerance(above!));
  }

  private hasTolerance(node: AnyNode): boolean {
    const isEpsilon = node.type === 'Identifier' && node.name === 'EPSILON';
    const isFloat = !Number.isInteger(numberIn(this.scopes.definitionOf(node)) ?? 0);
    return isEpsilon || isFloat || childrenOf(node).some((child) => this.hasTolerance(child));
  }

  /** The operator that takes this expression as true or false, if a relation there would be a slip. */
  truthTestOf(node: AnyNode): string | undefined {
    if (!/^(Identifier|CallExpression|MemberExpression)$/.test(node.type)) return undefined;
    const operator = this.testerOf(node);
    if (operator === undefined) return undefined;
    const estimate = this.inference.estimate(node);
    if (estimate.flags & MAY_BE_MISSING || !(estimate.flags & (RELATION | UNKNOWN))) return undefined;
    // `if (found) return found` is sound. Were a relation dropped instead, the engine would count it as not returned.
    const isLocal = (this.scopes.variableOf(node)?.scope.type ?? 'Program') !== 'Program';
    return isLocal && operator !== '||' && !isOnly(estimate, RELATION) ? undefined : operator;
  }

  private testerOf(node: AnyNode): string | undefined {
    const parent = this.scopes.parentOf(node)!;
    if (parent.type === 'UnaryExpression') return parent.operator === '!' ? '!' : undefined;
    if (parent.type === 'LogicalExpression') {
      return bare(parent.left) === node && parent.operator !== '??' ? parent.operator : this.testerOf(parent);
    }
    if (parent.type === 'ConditionalExpression') return bare(parent.test) === node ? '?:' : this.testerOf(parent);
    return parent.type === 'IfStatement' ? 'if' : undefined;
  }

  /** The least n for which this `1 << n` is a slip. As a mask, the sign bit is as good as any other. */
  shiftLimitOf(node: AnyNode): number {
    const parent = this.scopes.parentOf(node)!;
    const isQuantity =
      hasOperator(parent, [...ORDERS, '*', '/', '%']) || this.inference.estimate(parent).flags & RELATION;
    return isQuantity ? 31 : 32;
  }
}
