// Which variable each name in a file refers to, and everything that is ever stored in it.
import type { AnyNode, Identifier } from 'acorn';
import { bare, calledName, childrenOf, type FunctionNode, isFunction } from './syntax.ts';

/** An expression, or a value that the file does not show: 'missing' if it may well be undefined, and 'unknown' if not. */
export type Source = AnyNode | 'unknown' | 'missing';

export interface Variable {
  readonly scope: AnyNode;
  readonly sources: Source[];
  /** What the file's own calls pass for a parameter. Other callers may pass anything. */
  readonly passed: Source[];
}

const HOLDS_VARS = /Function|^Program$|^StaticBlock$/;
const HOLDS_LETS = /Function|^Program$|Block|^For|^SwitchStatement$/;

export class Scopes {
  readonly variables: Variable[] = [];
  /** Every node, parents first. */
  readonly nodes: AnyNode[] = [];
  /** The fields that the file gives to objects of its own. Where one is absent it is optional, and not misspelt. */
  readonly ownFields = new Set<string>();
  private readonly parents = new Map<AnyNode, AnyNode>();
  private readonly declared = new Map<AnyNode, Map<string, Variable>>();

  constructor(root: AnyNode) {
    this.nodes.push(root);
    for (const node of this.nodes) {
      for (const child of childrenOf(node)) {
        this.parents.set(child, node);
        this.nodes.push(child);
      }
    }
    for (const node of this.nodes) this.noteDeclarations(node);
    for (const node of this.nodes) this.noteAssignments(node);
    for (const node of this.nodes) this.noteArguments(node);
    for (const node of this.nodes) this.noteFields(node);
  }

  /** The nearest node above that is not a pair of parentheses. */
  parentOf(node: AnyNode): AnyNode | undefined {
    const parent = this.parents.get(node);
    return parent?.type === 'ParenthesizedExpression' ? this.parentOf(parent) : parent;
  }

  enclosing(node: AnyNode, types: RegExp): AnyNode {
    const parent = this.parents.get(node);
    return parent === undefined ? node : types.test(parent.type) ? parent : this.enclosing(parent, types);
  }

  variableOf(node: AnyNode): Variable | undefined {
    if (node.type !== 'Identifier') return undefined;
    for (let scope: AnyNode | undefined = node; scope !== undefined; scope = this.parents.get(scope)) {
      const variable = this.declared.get(scope)?.get(node.name);
      if (variable !== undefined) return variable;
    }
    return undefined;
  }

  /** Every place that has a variable's name and means it. */
  usesOf(variable: Variable): AnyNode[] {
    const within = (node: AnyNode): AnyNode[] =>
      this.variableOf(node) === variable ? [node] : childrenOf(node).flatMap(within);
    return within(variable.scope);
  }

  /** What a name that is assigned only once stands for, or else the expression itself. */
  definitionOf(node: AnyNode): AnyNode {
    const [source, ...others] = this.variableOf(bare(node))?.sources ?? [];
    return bare(typeof source === 'object' && others.length === 0 ? source : node);
  }

  /** The function of this file that a call calls. */
  calleeOf(node: AnyNode): FunctionNode | undefined {
    const callee = node.type === 'CallExpression' ? this.definitionOf(node.callee) : undefined;
    return callee !== undefined && isFunction(callee) ? callee : undefined;
  }

  private declare(scope: AnyNode, pattern: AnyNode, source: Source): void {
    const names = this.declared.get(scope) ?? this.declared.set(scope, new Map()).get(scope)!;
    for (const [{ name }, stored] of targetsOf(pattern, source)) {
      if (!names.has(name)) {
        names.set(name, { scope, sources: [], passed: [] });
        this.variables.push(names.get(name)!);
      }
      names.get(name)!.sources.push(stored);
    }
  }

  private noteDeclarations(node: AnyNode): void {
    if (node.type === 'VariableDeclaration') {
      const scope = this.enclosing(node, node.kind === 'var' ? HOLDS_VARS : HOLDS_LETS);
      const inLoop = /^For(In|Of)/.test(this.parents.get(node)!.type);
      for (const { id, init } of node.declarations) this.declare(scope, id, init ?? (inLoop ? 'unknown' : 'missing'));
    }
    if (isFunction(node)) for (const parameter of node.params) this.declare(node, parameter, 'unknown');
    if (node.type === 'CatchClause' && node.param) this.declare(node, node.param, 'unknown');
    if ('id' in node && node.id && /Function|Class/.test(node.type)) {
      this.declare(node.type.endsWith('Expression') ? node : this.enclosing(node, HOLDS_LETS), node.id, node);
    }
    if (node.type === 'ImportDeclaration') {
      for (const { local } of node.specifiers) this.declare(this.enclosing(node, HOLDS_VARS), local, 'unknown');
    }
  }

  private noteAssignments(node: AnyNode): void {
    const assign = (pattern: AnyNode, source: Source): void => {
      for (const [name, stored] of targetsOf(pattern, source)) this.variableOf(name)?.sources.push(stored);
    };
    if (node.type === 'AssignmentExpression') assign(node.left, node);
    if (node.type === 'UpdateExpression') assign(node.argument, node);
    if (node.type === 'ForInStatement' || node.type === 'ForOfStatement') assign(node.left, 'unknown');
  }

  private noteFields(node: AnyNode): void {
    const add = (key: AnyNode): unknown => key.type === 'Identifier' && this.ownFields.add(key.name);
    if (node.type === 'AssignmentExpression' && node.left.type === 'MemberExpression') add(node.left.property);
    if (node.type !== 'ObjectExpression' || this.namesVariables(node)) return;
    for (const field of node.properties) if (field.type === 'Property') add(field.key);
  }

  private namesVariables(object: AnyNode): boolean {
    const parent = this.parentOf(object)!;
    // A claim's function that is read by itself stands in no call.
    if (isFunction(parent)) return calledName(this.parentOf(parent) ?? parent) === 'and';
    const owner = parent.type === 'Property' ? parent.key : parent.type === 'VariableDeclarator' ? parent.id : parent;
    return /^(forAll|counterexample|variables)$/.test(
      owner.type === 'Identifier' ? owner.name : (calledName(owner) ?? ''),
    );
  }

  private noteArguments(node: AnyNode): void {
    if (node.type !== 'CallExpression' || node.arguments.some(({ type }) => type === 'SpreadElement')) return;
    for (const [i, parameter] of (this.calleeOf(node)?.params ?? []).entries()) {
      this.variableOf(parameter)?.passed.push(node.arguments[i] ?? 'missing');
    }
  }
}

/** The names that a pattern assigns, each with its source. */
function targetsOf(pattern: AnyNode, source: Source): [Identifier, Source][] {
  switch (pattern.type) {
    case 'Identifier':
      return [[pattern, source]];
    case 'ParenthesizedExpression':
      return targetsOf(pattern.expression, source);
    case 'ArrayPattern':
      return pattern.elements.flatMap((element) => (element ? targetsOf(element, 'missing') : []));
    case 'ObjectPattern':
      return pattern.properties.flatMap((field) => targetsOf('value' in field ? field.value : field, 'unknown'));
    case 'AssignmentPattern':
      return targetsOf(pattern.left, 'unknown');
    case 'RestElement':
      return targetsOf(pattern.argument, 'unknown');
    default:
      return [];
  }
}
