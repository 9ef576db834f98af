// Rewrites each operator of a file that might meet something other than an ordinary number. Operands are evaluated
// once and in order, into variables that each function declares for itself:
//   f(x) < y   becomes   (t=f(x), typeof t==="number" && typeof y==="number" ? t<y : runtime["<"](t<y, t, y, "file:line"))
import type { AnyNode, AssignmentExpression, BinaryExpression, CallExpression } from 'acorn';
import {
  callRuntime,
  isNumber,
  isSafe,
  isUnrounded,
  type Operand,
  testsOfArithmetic,
  testsOfComparison,
} from './checks.ts';
import { type Edits, temporary } from './edits.ts';
import type { Idioms } from './idioms.ts';
import { BIGINT, isOnly, NUMBER } from './inference.ts';
import { LARGEST_SOUND_ARGUMENT, ROOTS } from './roots.ts';
import { ARITHMETIC, bare, BITWISE, calledName, EQUALITIES, hasOperator, numberIn, ORDERS } from './syntax.ts';
import { integerUsesOf, writtenOutBy } from './uses.ts';
import { LEFT_LOOKS_UP } from './values.ts';

/** What the file's author wrote, which the compiler has since laid out anew. */
export interface Original {
  /** "kayles.ts:12". */
  placeOf(offset: number): string;
  isParenthesised(offset: number): boolean;
}

/** Nothing of the user's runs while these two are in use, so all operators share them, and stack frames stay small. */
const [LAST_OPERAND, RESULT] = [temporary(0), temporary(1)];
const PASSING = 2;

/** Each method takes `free`, the first temporary that the node's parts leave unused, and gives the first that it does. */
export class Rewriter {
  private readonly edits: Edits;
  private readonly idioms: Idioms;
  private readonly original: Original;

  constructor(edits: Edits, idioms: Idioms, original: Original) {
    this.edits = edits;
    this.idioms = idioms;
    this.original = original;
  }

  guard(node: AnyNode, free: number): number {
    const written = writtenOutBy(node, this.idioms).reduce((used, part) => this.guardDigits(part, used), free);
    const used = this.guardOperator(node, written);
    const tester = this.idioms.truthTestOf(node);
    if (tester === undefined) return used;
    return this.inspect(node, used, ({ name }) => [`typeof ${name}!=="object"`], 'truth', tester);
  }

  private guardOperator(node: AnyNode, free: number): number {
    if (node.type === 'BinaryExpression') return this.guardBinary(node, this.guardBits(node, free));
    if (node.type === 'AssignmentExpression') return this.guardAssignment(node, free);
    if (node.type === 'CallExpression') return this.guardCall(node, free);
    if (node.type === 'UpdateExpression' && node.argument.type === 'Identifier') {
      const [test] = this.unlessBigint(this.operand(node.argument, node.argument.name), isNumber);
      const check = this.call('operand', [node.argument.name, '"+"'], node, this.lookUp(node.argument));
      if (test !== undefined) this.edits.wrap(node, `(${test}||${check},`, ')');
    }
    if (node.type !== 'UnaryExpression' || !'+-~'.includes(node.operator)) return free;
    const { operator, argument } = node;
    if (this.idioms.inference.isGlobal(argument, 'Infinity')) return free;
    if (operator === '+') return this.guardConversion(node, argument, '+', free);
    const tests = (operand: Operand): string[] => [
      ...isNumber(operand),
      ...(operator === '-' ? isUnrounded(operand) : []),
    ];
    const flags = operator === '~' ? LEFT_LOOKS_UP : this.lookUp(argument);
    return this.inspect(argument, free, (operand) => this.unlessBigint(operand, tests), 'operand', operator, flags);
  }

  private guardBinary(node: BinaryExpression, free: number): number {
    const { operator } = node;
    const compares = ORDERS.includes(operator) || EQUALITIES.includes(operator);
    if (!compares && !ARITHMETIC.includes(operator) && !BITWISE.includes(operator)) return free;
    if (compares && [node.left, node.right].some(isNullish)) return free;
    const rightName = this.plainName(node.right);
    const leftName = rightName !== undefined || this.isConstant(node.left) ? this.plainName(node.left) : undefined;
    const kept = Math.max(free, PASSING);
    const left = this.operand(node.left, leftName ?? temporary(kept));
    const right = this.operand(node.right, rightName ?? LAST_OPERAND);
    const applied = `${left.name} ${operator} ${right.name}`;
    const operation = { left, operator, right, flags: this.idioms.flagsOf(node, node.left, operator, node.right) };
    const result = this.operand(node, compares ? applied : RESULT);
    const tests = (compares ? testsOfComparison(operation) : testsOfArithmetic(operation, result)).join('&&');
    if (tests === '') return free;
    const check = this.call(operator, [result.name, left.name, right.name], node, operation.flags);
    const tail = compares
      ? `${tests}?${applied}:${check})`
      : `${result.name}=${applied},${tests}||${check},${result.name})`;
    if (leftName === undefined) this.edits.wrap(node.left, `(${left.name}=`, ',');
    else this.edits.replace(node.left.start, node.left.end, '(');
    this.edits.replace(node.left.end, node.right.start, '');
    if (rightName === undefined) this.edits.wrap(node.right, `${right.name}=`, `,${tail}`);
    else this.edits.replace(node.right.start, node.right.end, tail);
    return leftName === undefined ? kept + 1 : kept;
  }

  /** `1 << n` past 32 bits, and `n & 1 === 0`. */
  private guardBits(node: BinaryExpression, free: number): number {
    const { left, operator, right } = node;
    if (operator === '<<' && numberIn(left) === 1 && numberIn(right) === undefined && !this.idioms.usesWords) {
      const limit = this.idioms.shiftLimitOf(node);
      return this.inspect(right, free, ({ name }) => [`!(${name}>=${limit})`], 'shift', operator);
    }
    // The compiler turns `1 === 0` into `false`.
    const isFolded = right.type === 'Literal' && typeof right.value === 'boolean';
    const comparesFirst = isFolded || (hasOperator(right, EQUALITIES) && !this.original.isParenthesised(right.start));
    if (!comparesFirst || (operator !== '&' && operator !== '^')) return free;
    const isPlainBoolean = (operand: Operand): string[] => [`typeof ${operand.name}==="boolean"`];
    return hasOperator(left, [...ORDERS, ...EQUALITIES, '&'])
      ? free
      : this.inspect(left, free, isPlainBoolean, 'precedence', operator);
  }

  /** `a[i] += x` becomes `(t=a)[u=i] = (v=t[u], …)`. */
  private guardAssignment(node: AssignmentExpression, free: number): number {
    const operator = node.operator.slice(0, -1);
    const target = node.left;
    if (!ARITHMETIC.includes(operator) && !BITWISE.includes(operator)) return free;
    if (target.type !== 'Identifier' && (target.type !== 'MemberExpression' || target.object.type === 'Super'))
      return free;
    const kept = Math.max(free, PASSING);
    const [before, object, key] = [temporary(kept), temporary(kept + 1), temporary(kept + 2)];
    const [operand, after] = [LAST_OPERAND, RESULT];
    const [left, right, result] = [
      this.operand(target, before),
      this.operand(node.right, operand),
      this.operand(node, after),
    ];
    const flags = this.idioms.flagsOf(node, target, operator, node.right);
    const tests = testsOfArithmetic({ left, operator, right, flags }, result).join('&&');
    if (tests === '') return free;
    let read = this.edits.textOf(target);
    if (target.type === 'MemberExpression') {
      read = target.computed ? `${object}[${key}]` : `${object}.${this.edits.textOf(target.property)}`;
      this.edits.wrap(target.object, `(${object}=`, ')');
      if (target.computed) this.edits.wrap(target.property, `${key}=(`, ')');
    }
    const check = this.call(operator, [after, before, operand], node, flags);
    this.edits.replace(target.end, node.right.start, `=(${before}=${read},${operand}=`);
    this.edits.wrap(node.right, '', `,${after}=${before}${operator}${operand},${tests}||${check},${after})`);
    return kept + (target.type === 'Identifier' ? 1 : 3);
  }

  private guardCall(node: CallExpression, free: number): number {
    const { inference } = this.idioms;
    const [first] = node.arguments;
    if (first === undefined || node.optional) return free;
    if (first.type !== 'SpreadElement' && inference.isGlobal(node.callee, 'Number')) {
      return this.guardConversion(node, first, 'Number', free);
    }
    const testsWhole = first.type !== 'SpreadElement' && calledName(node) === 'isInteger';
    if (testsWhole && node.callee.type === 'MemberExpression' && inference.isGlobal(node.callee.object, 'Number')) {
      return this.convert(first, free, `typeof ${LAST_OPERAND}!=="string"`, 'whole');
    }
    const tests = (operand: Operand): string[] =>
      isUnrounded(operand).map((test) => `(typeof ${operand.name}!=="number"||${test})`);
    if (first.type !== 'SpreadElement' && inference.isGlobal(node.callee, 'BigInt')) {
      return this.inspect(first, free, tests, 'widening', 'BigInt');
    }
    const name = inference.mathFunction(node);
    const negates = name === 'abs' && first.type !== 'SpreadElement';
    const used = this.guardMath(node, name, negates ? this.inspect(first, free, tests, 'magnitude', name) : free);
    return ROOTS.includes(name!) && first.type !== 'SpreadElement' ? this.guardRoot(node, name!, first, used) : used;
  }

  private guardRoot(node: CallExpression, name: string, argument: AnyNode, free: number): number {
    const flags = integerUsesOf(node, this.idioms);
    if (flags === 0) return free;
    const kept = Math.max(free, PASSING);
    const value = temporary(kept);
    const check = this.call('root', [RESULT, value, `"${name}"`], node, flags);
    const test = `typeof ${value}!=="number"||${value}<=${LARGEST_SOUND_ARGUMENT}`;
    this.edits.wrap(argument, `${value}=`, '');
    this.edits.wrap(node, `(${RESULT}=`, `,${test}||${check},${RESULT})`);
    return kept + 1;
  }

  private guardDigits(node: AnyNode, free: number): number {
    const [test] = isUnrounded(this.operand(node, LAST_OPERAND));
    return test === undefined ? free : this.convert(node, free, `typeof ${LAST_OPERAND}!=="number"||${test}`, 'digits');
  }

  /** Passes the value of `node` on, or what the runtime gives for it if `test` fails. */
  private convert(node: AnyNode, free: number, test: string, method: string): number {
    const name = LAST_OPERAND;
    this.edits.wrap(node, `(${name}=(`, `),${test}?${name}:${this.call(method, [name], node, 0)})`);
    return Math.max(free, PASSING);
  }

  private guardMath(node: CallExpression, name: string | undefined, free: number): number {
    const { inference } = this.idioms;
    const spreads = node.arguments.some(({ type }) => type === 'SpreadElement');
    const isPower = name === 'pow' && node.arguments.length === 2 && !spreads;
    const kept = node.arguments.filter((part) => isPower || !isOnly(inference.estimate(part), NUMBER));
    if (name === undefined || kept.length === 0 || name === 'imul') return free;
    const parts = kept.map((part, i) => {
      this.edits.wrap(part.type === 'SpreadElement' ? part.argument : part, `${temporary(free + i)}=`, '');
      return (part.type === 'SpreadElement' ? '...' : '') + temporary(free + i);
    });
    const result = temporary(free + kept.length);
    const flags = spreads || kept.some((part) => this.idioms.mayBeMissing(part)) ? LEFT_LOOKS_UP : 0;
    const check = isPower
      ? `${isSafe(result)}||${this.call('**', [result, ...parts], node, this.idioms.flagsOf(node, kept[0]!, '**', kept[1]!))}`
      : `${result}===${result}||${this.call('operands', [`[${parts.join()}]`, `"Math.${name}"`], node, flags)}`;
    this.edits.wrap(node, `(${result}=`, `,${check},${result})`);
    return free + kept.length + 1;
  }

  private guardConversion(node: AnyNode, argument: AnyNode, name: string, free: number): number {
    const parent = this.idioms.scopes.parentOf(node)!;
    const isTried = this.idioms.expectsNaN || /^is(Finite|(Safe)?Integer)$/.test(calledName(parent) ?? '');
    return this.inspect(argument, free, isNumber, 'conversion', name, isTried ? LEFT_LOOKS_UP : 0);
  }

  /** Passes the value of `node` on unchanged, after showing it to the runtime if one of its tests fails. */
  private inspect(
    node: AnyNode,
    free: number,
    testsOf: (operand: Operand) => string[],
    method: string,
    operator: string,
    flags: number = 0,
  ): number {
    const name = LAST_OPERAND;
    const tests = testsOf(this.operand(node, name)).join('&&');
    if (tests === '') return free;
    this.edits.wrap(
      node,
      `(${name}=`,
      `,${tests}||${this.call(method, [name, `"${operator}"`], node, flags)},${name})`,
    );
    return Math.max(free, PASSING);
  }

  private call(method: string, parts: readonly string[], node: AnyNode, flags: number): string {
    return callRuntime(method, parts, this.original.placeOf(node.start), flags);
  }

  private operand(node: AnyNode, name: string): Operand {
    const estimate = this.idioms.inference.estimate(node);
    if (node.type === 'Literal') return { name, estimate, literal: node.value };
    return { name, estimate, isInt32: hasOperator(bare(node), ['&', '|', '^', '<<', '>>']) };
  }

  private unlessBigint(operand: Operand, testsOf: (operand: Operand) => string[]): string[] {
    return isOnly(operand.estimate, BIGINT) ? [] : testsOf(operand);
  }

  private lookUp(node: AnyNode): number {
    return this.idioms.mayBeMissing(node) ? LEFT_LOOKS_UP : 0;
  }

  /** The text of an operand that can be read again at no cost and with no effect. */
  private plainName(node: AnyNode): string | undefined {
    const isPlain = node.type === 'Literal' ? !('regex' in node) : this.idioms.scopes.variableOf(node) !== undefined;
    return isPlain && !this.edits.isWrapped(node) ? this.edits.textOf(node) : undefined;
  }

  private isConstant(node: AnyNode): boolean {
    const { scope, sources } = this.idioms.scopes.variableOf(node) ?? {};
    // Another file may change what this one imports.
    return (
      node.type === 'Literal' || (sources?.length === 1 && (scope?.type !== 'Program' || sources[0] !== 'unknown'))
    );
  }
}

function isNullish(node: AnyNode): boolean {
  const inner = bare(node);
  if (inner.type === 'UnaryExpression') return inner.operator === 'void';
  return (
    (inner.type === 'Literal' && inner.raw === 'null') || (inner.type === 'Identifier' && inner.name === 'undefined')
  );
}
