// What each expression of a file may evaluate to. It spares an operator the tests that cannot fail, and it recognises the
// idioms that must not raise an alarm: a look-up that finds nothing, a text that is being built, a hash.
import type { AnyNode } from 'acorn';
import type { Scopes, Source, Variable } from './scopes.ts';
import { ARITHMETIC, bare, BITWISE, calledName, type FunctionNode, numberIn } from './syntax.ts';
import { isExactText } from './values.ts';

export const NUMBER = 1;
export const BIGINT = 2;
export const BOOLEAN = 4;
export const TEXT = 8;
export const RELATION = 16;
/** Anything at all. */
export const UNKNOWN = 32;
const TYPES = 63;
/** A mark beside the types: undefined would be no surprise here, as in `memo[k]`. */
export const MAY_BE_MISSING = 64;
/** A mark beside the types: a product that is meant to overflow, as in `seed * 1103515245`. */
export const HASH = 128;

export interface Estimate {
  readonly flags: number;
  /** If it is a number, it is at most 2 to this power in size. */
  readonly bits: number;
}

export const isOnly = ({ flags }: Estimate, types: number): boolean => (flags & TYPES & ~types) === 0;
export const isSmall = ({ bits }: Estimate): boolean => bits < 53;

const of = (flags: number, bits: number = 0): Estimate => ({ flags, bits });
const join = (a: Estimate, b: Estimate): Estimate => of(a.flags | b.flags, Math.max(a.bits, b.bits));
const NOTHING = of(0);
const ANYTHING = of(UNKNOWN, Infinity);
const LOOK_UP = of(UNKNOWN | MAY_BE_MISSING, Infinity);

/** No loop counts this far in steps of 1. */
const COUNTER_BITS = 45;
/** A variable that still grows after this many rounds feeds on itself. */
const ROUNDS_BEFORE_WIDENING = 4;

const RELATIONS = /^(equal|notEqual|atMost|atLeast|below|above|either|exists|relate|secures|maintains)$/;
const LOOK_UPS = /^(get|at|find|findLast|pop|shift|codePointAt)$/;

export class Inference {
  private readonly scopes: Scopes;
  private readonly stored = new Map<Variable | FunctionNode, Estimate>();

  constructor(scopes: Scopes) {
    this.scopes = scopes;
    const flows = new Map<Variable | FunctionNode, Source[]>(scopes.variables.map((v) => [v, v.sources]));
    for (const node of scopes.nodes) {
      const callee = scopes.calleeOf(node);
      if (callee !== undefined && !flows.has(callee)) flows.set(callee, resultsBesideReturns(callee));
    }
    for (const node of scopes.nodes) {
      if (node.type !== 'ReturnStatement') continue;
      flows.get(scopes.enclosing(node, /Function/) as FunctionNode)?.push(node.argument ?? 'missing');
    }
    for (let round = 0, changed = true; changed; round++) {
      changed = false;
      for (const [holder, sources] of flows) changed = this.update(holder, sources, round) || changed;
    }
  }

  private update(holder: Variable | FunctionNode, sources: readonly Source[], round: number): boolean {
    const before = this.stored.get(holder) ?? NOTHING;
    let after = sources.reduce((sum: Estimate, source) => join(sum, this.estimate(source)), before);
    for (const passed of 'passed' in holder ? holder.passed : []) {
      after = join(after, of(this.estimate(passed).flags & (MAY_BE_MISSING | HASH)));
    }
    const grew = after.bits > before.bits;
    this.stored.set(holder, grew && round >= ROUNDS_BEFORE_WIDENING ? of(after.flags, Infinity) : after);
    return grew || after.flags !== before.flags;
  }

  /** The name of the function of `Math` that a node calls. */
  mathFunction(node: AnyNode): string | undefined {
    if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return undefined;
    return this.isGlobal(node.callee.object, 'Math') ? calledName(node) : undefined;
  }

  isGlobal(node: AnyNode, name: string): boolean {
    return node.type === 'Identifier' && node.name === name && this.scopes.variableOf(node) === undefined;
  }

  estimate(source: Source): Estimate {
    if (typeof source === 'string') return source === 'missing' ? LOOK_UP : ANYTHING;
    const node = bare(source);
    switch (node.type) {
      case 'Literal':
        return estimateOfLiteral(node.value);
      case 'TemplateLiteral':
        return of(TEXT);
      case 'Identifier': {
        const variable = this.scopes.variableOf(node);
        if (variable !== undefined) return this.stored.get(variable) ?? NOTHING;
        return node.name === 'undefined' ? LOOK_UP : node.name === 'Infinity' ? of(NUMBER, Infinity) : ANYTHING;
      }
      case 'MemberExpression':
        if (node.computed || node.property.type !== 'Identifier') return LOOK_UP;
        if (node.property.name === 'length') return of(UNKNOWN, 32);
        return this.scopes.ownFields.has(node.property.name) ? LOOK_UP : ANYTHING;
      case 'ChainExpression':
        return LOOK_UP;
      case 'CallExpression':
        return this.estimateOfCall(node);
      case 'UnaryExpression':
        if (node.operator === 'void') return LOOK_UP;
        if (node.operator === 'typeof') return of(TEXT);
        if (node.operator === '!' || node.operator === 'delete') return of(BOOLEAN);
        return numeric(this.estimate(node.argument), node.operator === '~' ? 32 : undefined);
      case 'UpdateExpression':
        return join(numeric(this.estimate(node.argument)), of(0, COUNTER_BITS));
      case 'AssignmentExpression':
        if (node.operator === '=') return this.estimate(node.right);
        return this.estimateOfOperation(node.left, node.operator.slice(0, -1), node.right);
      case 'BinaryExpression':
      case 'LogicalExpression':
        return this.estimateOfOperation(node.left, node.operator, node.right);
      case 'ConditionalExpression':
        return join(this.estimate(node.consequent), this.estimate(node.alternate));
      case 'SequenceExpression':
        return this.estimate(node.expressions.at(-1)!);
      default:
        return ANYTHING;
    }
  }

  private estimateOfCall(node: Extract<AnyNode, { type: 'CallExpression' }>): Estimate {
    const callee = this.scopes.calleeOf(node);
    if (callee !== undefined) return this.stored.get(callee) ?? NOTHING;
    const math = this.mathFunction(node);
    if (math !== undefined) {
      const { flags, bits } = node.arguments.map((part) => numeric(this.estimate(part))).reduce(join, NOTHING);
      if (/^(abs|floor|ceil|round|trunc|min|max)$/.test(math)) return of(NUMBER | (flags & HASH), bits);
      return of(NUMBER, /^(imul|clz32|sign|random|sin|cos|log\d*)$/.test(math) ? 32 : Infinity);
    }
    if (this.isGlobal(node.callee, 'BigInt')) return of(BIGINT);
    if (this.isGlobal(node.callee, 'Number')) return of(NUMBER, Infinity);
    const name = calledName(node) ?? '';
    if (/^(String|toString|join|repeat|padStart|stringify)$/.test(name)) return of(TEXT);
    if (RELATIONS.test(name)) return of(RELATION, Infinity);
    return LOOK_UPS.test(name) && node.callee.type === 'MemberExpression' ? LOOK_UP : ANYTHING;
  }

  private estimateOfOperation(leftNode: AnyNode, operator: string, rightNode: AnyNode): Estimate {
    const isLogical = ['&&', '||', '??'].includes(operator);
    if (!isLogical && !ARITHMETIC.includes(operator) && !BITWISE.includes(operator)) return of(BOOLEAN);
    const [left, right] = [this.estimate(leftNode), this.estimate(rightNode)];
    if (isLogical) return join(operator === '&&' ? left : of(left.flags & ~MAY_BE_MISSING, left.bits), right);
    const [a, b] = [numeric(left), numeric(right)];
    const shared = a.flags & b.flags & TYPES;
    if (BITWISE.includes(operator)) return of(shared, 32);
    if (operator === '%') return of(shared, Math.min(a.bits, b.bits));
    const mixes = operator === '*' && (this.isMultiplier(leftNode) || this.isMultiplier(rightNode));
    const flags = shared | ((left.flags | right.flags) & HASH) | (mixes ? HASH : 0);
    if (operator === '*') return of(flags, a.bits + b.bits);
    if (operator === '/') return of(flags, (numberIn(rightNode) ?? 0) >= 1 ? a.bits : Infinity);
    if (operator === '**') return of(flags, Math.max(1, a.bits) * (numberIn(rightNode) ?? Infinity) || 0);
    const bits = Math.max(a.bits, b.bits) + 1;
    if (operator === '-') return of(flags, bits);
    if (isOnly(left, TEXT) || isOnly(right, TEXT)) return of((left.flags | right.flags) & TEXT);
    return of(flags | ((left.flags | right.flags) & (TEXT | UNKNOWN | RELATION)), bits);
  }

  /** The multipliers of the usual hashes and random number generators are these few, or else large and odd. */
  private isMultiplier(node: AnyNode): boolean {
    const value = numberIn(this.scopes.definitionOf(node)) ?? 0;
    return [31, 33, 131].includes(value) || (value > 2 ** 14 && value % 2 === 1);
  }
}

/** As an operand of arithmetic. */
function numeric(operand: Estimate, bits: number = operand.bits): Estimate {
  const { flags } = operand;
  const types = (flags & TYPES & ~BIGINT ? NUMBER : 0) | (flags & (BIGINT | UNKNOWN) ? BIGINT : 0);
  return of(types | (flags & HASH), flags & TEXT ? Infinity : bits);
}

function estimateOfLiteral(value: unknown): Estimate {
  if (typeof value === 'number') return of(NUMBER, Math.log2(Math.max(1, value)));
  if (typeof value === 'bigint') return of(BIGINT);
  if (typeof value === 'boolean') return of(BOOLEAN);
  if (typeof value === 'string') return isExactText(value) ? ANYTHING : of(TEXT);
  return value === null ? LOOK_UP : ANYTHING;
}

function resultsBesideReturns({ body, async, generator }: FunctionNode): Source[] {
  if (async || generator) return ['unknown'];
  if (body.type !== 'BlockStatement') return [body];
  return /^(Return|Throw)/.test(body.body.at(-1)?.type ?? '') ? [] : ['unknown'];
}
