package org.mlir4j.ir.text;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.schema.Parse;

/**
 * Reads the parts of an op. A hand-written {@link Parse} method or {@link Directive} is built from
 * these methods.
 */
public final class OpParser extends Parser {
  final ValueTable values = new ValueTable(this);
  final RegionSyntax regions = new RegionSyntax(this);

  /**
   * A stack, so that garbage does not spread the ops out in memory. Each op frees those it took.
   */
  ValueName[] names = {};

  int namesInUse;

  boolean hasResultNames;

  /** The last token from which more than that token was looked at. */
  int lookedAhead = -1;

  OpParser(Context context, SourceFile source, int start, int end, FileScope scope) {
    super(context, source, start, end, scope);
  }

  /** Whether names stand before the op that is being read. Ask before reading its regions. */
  public boolean hasResultNames() {
    return hasResultNames;
  }

  /** Whether an SSA name is next. */
  public boolean atOperand() {
    return at('%');
  }

  /** Takes an SSA name that is about to be defined. */
  ValueName valueName() {
    if (!atOperand()) {
      throw expected("an SSA value such as %0");
    }
    if (namesInUse == names.length) {
      addNames();
    }
    ValueName name = names[namesInUse++];
    if (name.read(position, end) == position + 1) {
      throw missingName();
    }
    advanceTo(name.end);
    return name;
  }

  private void addNames() {
    names = Arrays.copyOf(names, 2 * namesInUse + 16);
    for (int i = namesInUse; i < names.length; i++) {
      names[i] = new ValueName(text);
    }
  }

  /** Takes {@code %name} or {@code %name#1}. */
  public ValueName operand() {
    ValueName name = valueName();
    if (observer != null) {
      observer.useValue(name.start, name.end, values.definitionOf(name));
    }
    if (!at('#') || !isDigit(byteAt(position + 1))) {
      return name;
    }
    advanceTo(position + 1);
    name.number = (int) Math.min(integer(), Integer.MAX_VALUE);
    return name;
  }

  /** Takes any number of operands with commas between them. */
  public List<ValueName> operands() {
    List<ValueName> list = new ArrayList<>(4);
    if (atOperand()) {
      do {
        list.add(operand());
      } while (accept(','));
    }
    return list;
  }

  /** Takes any number of operands in brackets. */
  public List<ValueName> operands(char open, char close) {
    expect(open);
    List<ValueName> list = operands();
    expect(close);
    return list;
  }

  /** The value of this name, which must have the type. */
  public Value resolve(ValueName name, Type type) {
    return values.resolve(name, type);
  }

  /** The type of the value of this name, if that was defined further up. */
  public @Nullable Type typeOf(ValueName name) {
    Value value = values.defined(name);
    return value == null ? null : value.type();
  }

  /** The values of these names, which must all have the type. */
  public List<Value> resolve(List<ValueName> names, Type type) {
    return resolve(names, Collections.nCopies(names.size(), type));
  }

  /** The values of these names, each of which must have the type at its position. */
  public List<Value> resolve(List<ValueName> names, List<? extends Type> types) {
    if (names.size() != types.size()) {
      throw MlirException.of("there are %s type(s) for %s operand(s)", types.size(), names.size());
    }
    List<Value> resolved = new ArrayList<>(names.size());
    for (int i = 0; i < names.size(); i++) {
      resolved.add(values.resolve(names.get(i), types.get(i)));
    }
    return resolved;
  }

  /** Takes affine expressions over SSA values in brackets, as in {@code [%i + 1, symbol(%n)]}. */
  public AffineApplication affineMap(char open, char close) {
    return new AffineSyntax(this).application(this, expr -> delimited(open, expr, close));
  }

  /** Takes one affine expression over SSA values. */
  public AffineApplication affineExpression() {
    return new AffineSyntax(this).application(this, expr -> List.of(expr.get()));
  }

  /** Takes {@code %name} and an optional location, as an argument whose type is not written. */
  public Argument argument(Type type) {
    return new Argument(valueName(), type, List.of(), TrailingLocation.read(this));
  }

  /** Takes {@code %name: type} and an optional location. */
  public Argument argument() {
    return typedArgument(false);
  }

  /** As {@link #argument()}; if allowed, a dictionary may follow the type. */
  public Argument typedArgument(boolean allowsAttributes) {
    ValueName name = valueName();
    expect(':');
    Type type = type();
    return new Argument(
        name,
        type,
        allowsAttributes && at('{') ? dictionary() : List.of(),
        TrailingLocation.read(this));
  }

  /** Takes a region in braces. */
  public Region region() {
    return region(List.of());
  }

  /** Takes a region whose first block has these arguments. */
  public Region region(List<Argument> arguments) {
    return regions.read(arguments);
  }

  /** Gives a region of the op a block and the op's implicit terminator, if it lacks them. */
  public Region ensureTerminator(Region region, OpState owner) {
    Block block = region.isEmpty() ? region.addBlock() : requireNonNull(region.lastBlock());
    String terminator = owner.definition().implicitTerminator();
    Operation last = block.lastOp();
    if (terminator != null && (last == null || !last.definition().isTerminator())) {
      block.append(new OpState(context.catalog().op(terminator), owner.location()).create());
    }
    return region;
  }

  /** Takes {@code ^name}. */
  public Block successor() {
    return regions.blocks().use();
  }

  /** Takes a dictionary if one is next, and gives its entries to the op. */
  public void attributes(OpState state) {
    if (at('{')) {
      state.adoptAttributes(dictionary());
    }
  }

  /** As {@link #attributes(OpState)}, after the keyword {@code attributes}. */
  public void attributesWithKeyword(OpState state) {
    if (accept("attributes")) {
      state.adoptAttributes(dictionary());
    }
  }

  /**
   * Whether a new line starts here with the results of the next op, which are no operands of this
   * one.
   */
  final boolean atNextOp() {
    lookedAhead = position;
    int at = lastEnd;
    while (at < position && byteAt(at) != '\n') {
      at++;
    }
    if (at == position) {
      return false;
    }
    at = position;
    while (Character.isLetterOrDigit(byteAt(at)) || "%_$.-:, ".indexOf(byteAt(at)) >= 0) {
      at++;
    }
    return byteAt(at) == '=';
  }
}
