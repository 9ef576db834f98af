// What the code around an operator says about its intent.
import type { AnyNode } from 'acorn';
import { NEARLY_LARGE } from '../exact/rounding.ts';
import { KEEPS_BITS } from './bits.ts';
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
import { integerUsesOf } from './uses.ts';
import {
  ALL_BITS,
  APPROXIMATE,
  CHAINED,
  isLargeDigits,
  LEFT_LOOKS_UP,
  RIGHT_LOOKS_UP,
  UNSIGNED_WORDS,
} from './values.ts';

export class Idioms {
  readonly scopes: Scopes;
  readonly inference: Inference;
  /** A file that keeps bits in words of 32 may rely on `1 << i` wrapping round. */
  readonly usesWords: boolean;
  /** A file that tests for NaN may convert any text to see whether it is a number. */
  readonly expectsNaN: boolean;
  /** Whether the file writes out a number near 2^53 or past it, which no operator would then have seen coming. */
  readonly hasLargeLiteral: boolean;
  /** The functions that hash or make random bits, and so drop the bits past 32 on purpose. The file may be one. */
  private readonly hashers: ReadonlySet<AnyNode>;

  constructor(program: AnyNode) {
    const { nodes } = (this.scopes = new Scopes(program));
    this.inference = new Inference(this.scopes);
    this.usesWords = nodes.some(
      (node) =>
        (hasOperator(node, ['>>', '>>>']) && numberIn(node.right) === 5) ||
        (hasOperator(node, ['/']) && numberIn(this.scopes.definitionOf(node.right)) === 32),
    );
    const signs = nodes.filter((node) => this.worksOnWord(node));
    this.hashers = new Set(signs.map((node) => this.scopes.enclosing(node, /Function/)));
    this.hasLargeLiteral = nodes.some((node) =>
      node.type === 'Literal'
        ? (typeof node.value === 'number' && node.value > NEARLY_LARGE) || isLargeDigits(node.value)
        : node.type === 'Identifier' && node.name.endsWith('_SAFE_INTEGER'),
    );
    this.expectsNaN = nodes.some((node) => calledName(node) === 'isNaN');
  }

  private worksOnWord(node: AnyNode): boolean {
    if (/^(imul|random)$/.test(this.inference.mathFunction(node) ?? '')) return true;
    if (node.type === 'Identifier') return node.name === 'Uint32Array';
    if (node.type !== 'BinaryExpression' && node.type !== 'AssignmentExpression') return false;
    const operator = node.operator.replace(/=$/, '');
    if (operator !== '*' && !BITWISE.includes(operator)) return false;
    const [left, right] = [node.left, node.right].map((side) => numberIn(this.scopes.definitionOf(side)));
    // The multiplier of a hash, as in `(h * 37) ^ c`.
    if (operator === '*') return [left, right].some((n = 0) => n > 16 && n % 2 === 1);
    // A value that is shifted and then mixed in, as in `(h << 5) + h`.
    if (operator === '<<') return left === undefined && right !== undefined && right >= 5;
    return (operator === '>>>' && right === 0) || [left, right].some((n = 0) => n >= 2 ** 31 && n < 2 ** 32);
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
    if (isHash) return lookUps | APPROXIMATE;
    const width = ALL_BITS | (this.hashers.size > 0 ? UNSIGNED_WORDS : 0);
    const flags = lookUps | (this.keepsAllBits(left, operator, right) ? width : 0);
    if (this.isApproximate(node, operator, right)) return flags | APPROXIMATE;
    return flags | (operator === '/' ? integerUsesOf(node, this) : 0);
  }

  private keepsAllBits(left: AnyNode, operator: string, right: AnyNode): boolean {
    if (!KEEPS_BITS.includes(operator) || this.usesWords) return false;
    if (this.isInHasher(left) || this.inference.estimate(right).flags & HASH) return false;
    // `x | 0` cuts to 32 bits, but `(x / 10) | 0` only rounds.
    if (numberIn(right) === 0) return hasOperator(bare(left), ['/']);
    return operator !== '&' || [left, right].every((side) => (numberIn(side) ?? Infinity) >= 2 ** 31);
  }

  /** What the file does outside its functions says nothing of them. */
  private isInHasher(node: AnyNode): boolean {
    const owner = this.scopes.enclosing(node, /Function/);
    if (this.hashers.has(owner)) return true;
    return this.scopes.enclosing(owner, /Function/).type !== 'Program' && this.isInHasher(owner);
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
